import "./toolbar.css";
import type { ComponentChildren } from "preact";
import { t, wordFor } from "../../locales/text";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/page/useTitle";
import { saveFile } from "../../ui/saveFile";
import { useAction } from "../../ui/useAction";
import { labelChoices, toggleLabels } from "../board/labelChoices";
import { studyApi } from "../endpoints";
import type { OpenGame } from "../game/openGame";
import { movesIn, recordOf } from "../game/tree";
import { StudyIcon } from "../StudyIcon";
import { AskTheClass } from "./AskTheClass";
import { pictureOf } from "./picture";

interface Props {
  game: OpenGame;
  browse(): void;
  /** Goes under the title. */
  children: ComponentChildren;
}

export function Toolbar({ game, browse, children }: Props) {
  const { study } = game;
  const { variant } = study.tree.value;
  const title = game.title || wordFor("variant", variant);
  const fileName = game.title || `kittycorner-${variant}`;
  const saving = useAction();
  useTitle(t("study.tab", { title }));

  async function saveGame() {
    const tree = study.tree.value;
    saveFile(`${fileName}.blksgf`, await studyApi.write(recordOf(tree)));
    study.saved.value = tree;
  }

  async function savePicture() {
    const board = document.querySelector(".study-board");
    if (board) {
      saveFile(`${fileName}-${movesIn(study.path.value)}.png`, await pictureOf(board));
    }
  }

  return (
    <>
      <div class="study-toolbar">
        <Tool label={t("study.games")} use={browse}>
          <StudyIcon name="folder" />
        </Tool>
        <div class="study-heading">
          <div>
            <h1 class="one-line">
              <bdi translate={!game.title}>{title}</bdi>
            </h1>
            {children}
          </div>
          {study.unsaved.value && <span class="study-unsaved">{t("study.unsaved")}</span>}
        </div>
        <div class="study-tools">
          <Tool label={t("play.undo")} idle={!study.canUndo.value} use={() => study.undo()}>
            <StudyIcon name="undo" />
          </Tool>
          <Tool label={t("study.redo")} idle={!study.canRedo.value} use={() => study.redo()}>
            <StudyIcon name="redo" />
          </Tool>
          {(["numbers", "coordinates"] as const).map((name) => (
            <Tool key={name} label={t(`study.${name}`)} on={labelChoices.value[name]} use={() => toggleLabels(name)}>
              <StudyIcon name={name} />
            </Tool>
          ))}
          <Tool label={t("study.picture")} use={() => saving.run(savePicture)}>
            <StudyIcon name="picture" />
          </Tool>
          <AskTheClass game={game} />
          <button type="button" class="button small primary" onClick={() => saving.run(saveGame)}>
            <Icon name="download" />
            {t("study.save")}
          </button>
        </div>
      </div>
      <ErrorMessage failure={saving.failure} />
      {game.keeping.value !== "kept" && (
        <p class={game.keeping.value === "refused" ? "note trouble" : "note"} role="alert">
          {t(`study.keeping.${game.keeping.value}`)}
        </p>
      )}
    </>
  );
}

interface ToolProps {
  label: string;
  /** Not `disabled`, which would drop the focus after the last undo. */
  idle?: boolean;
  on?: boolean;
  use(): void;
  children: ComponentChildren;
}

function Tool({ label, idle, on, use, children }: ToolProps) {
  return (
    <button type="button" class="button small" title={label} aria-disabled={idle} aria-pressed={on} onClick={use}>
      {children}
      <span class="study-tool-name">{label}</span>
    </button>
  );
}
