/** The games that this device knows. */

import { useLayoutEffect, useState } from "preact/hooks";
import { t, wordFor } from "../../locales/text";
import { played } from "../../storage/played";
import { drafts } from "../game/drafts";
import { remove } from "../game/openGame";
import { StudyIcon } from "../StudyIcon";
import { GameLabel } from "./GameLabel";
import type { Opening } from "./useOpening";

export function KeptGames({ opening }: { opening: Opening }) {
  const [kept, setKept] = useState(() => drafts.all());

  const refresh = () => setKept(drafts.all());
  useLayoutEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);

  return kept.length === 0 ? null : (
    <section class="card stack">
      <h2>{t("study.kept")}</h2>
      <ul class="study-list">
        {kept.map((draft) => (
          <li key={draft.id}>
            {/* Another tab may have changed it since the list was made. */}
            <button type="button" class="button" onClick={() => opening.openDraft(drafts.find(draft.id) ?? draft)}>
              <GameLabel {...draft.game} title={draft.title} detail={t("study.when", { at: draft.at })} />
              {draft.unsaved && <span class="study-unsaved">{t("study.unsaved")}</span>}
            </button>
            <button
              type="button"
              class="button"
              aria-label={t("study.forget", { title: draft.title || wordFor("variant", draft.game.variant) })}
              onClick={() => remove(draft.id).then(refresh)}
            >
              <StudyIcon name="bin" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PlayedGames({ opening }: { opening: Opening }) {
  const games = played.all();
  return games.length === 0 ? null : (
    <section class="card stack">
      <h2>{t("study.played")}</h2>
      <ul class="study-list">
        {games.map(({ tableId, variant, at }) => (
          <li key={tableId}>
            <button type="button" class="button" onClick={() => opening.openPlayed(tableId)}>
              <GameLabel variant={variant} detail={t("study.when", { at })} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
