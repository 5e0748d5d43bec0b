import "./library.css";
import { useRef, useState } from "preact/hooks";
import { VariantPicker } from "../../games/pickers/VariantPicker";
import { t } from "../../locales/text";
import { Cat } from "../../ui/Cat";
import { useTitle } from "../../ui/page/useTitle";
import { openGame } from "../game/openGame";
import { emptyGame } from "../game/tree";
import { StudyIcon } from "../StudyIcon";
import { KeptGames, PlayedGames } from "./GameLists";
import type { Opening } from "./useOpening";

/** Study's first screen, which offers every way to open a game. */
export function Library({ opening }: { opening: Opening }) {
  useTitle(t("study.title"));
  return (
    <div class="study-library">
      <header class="row">
        <Cat colour="green" />
        <div>
          <h1>{t("study.title")}</h1>
          <p class="quiet">{t("study.tagline")}</p>
        </div>
        {openGame.value && (
          <button type="button" class="button sunny" onClick={opening.goBack}>
            {t("study.back")}
          </button>
        )}
      </header>
      <div class="stack">
        <FromFile opening={opening} />
        <KeptGames opening={opening} />
      </div>
      <div class="stack">
        <PlayedGames opening={opening} />
        <NewGame opening={opening} />
      </div>
    </div>
  );
}

function FromFile({ opening }: { opening: Opening }) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) {
      opening.openFile(file);
    }
    // The same file can be picked again once it has been mended.
    input.value = "";
  }
  return (
    <section class="card stack">
      <h2>{t("study.fromFile")}</h2>
      <div class="study-drop">
        {/* No `accept`: an iPad greys out every file whose ending it doesn't know. */}
        <input type="file" hidden ref={picker} onChange={picked} />
        <button type="button" class="button primary" onClick={() => picker.current?.click()}>
          <StudyIcon name="folder" />
          {t("study.pick")}
        </button>
        <p class="quiet">{t("study.drop")}</p>
      </div>
      <label class="study-field">
        {t("study.paste")}
        <textarea
          dir="ltr"
          rows={2}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {text.trim() && (
        <button type="button" class="button go" onClick={() => opening.openText(text)}>
          {t("study.openText")}
        </button>
      )}
    </section>
  );
}

function NewGame({ opening }: { opening: Opening }) {
  const [variant, setVariant] = useState("duo");
  return (
    <section class="card stack">
      <h2>{t("study.new")}</h2>
      <VariantPicker value={variant} onChoose={setVariant} />
      <button type="button" class="button go" onClick={() => opening.openNew(emptyGame(variant))}>
        {t("study.start")}
      </button>
    </section>
  );
}
