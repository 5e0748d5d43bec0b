import { useLayoutEffect, useRef } from "preact/hooks";
import { unlessOver } from "../../api/outage";
import { explain, t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import type { FileProblem } from "../endpoints";
import { FileError } from "./FileError";
import { GameLabel } from "./GameLabel";
import type { Opening } from "./useOpening";

/** Why a file didn't open, or which of its games to open. */
export function OpeningNotices({ opening }: { opening: Opening }) {
  const { offer, busy } = opening;
  const failure = unlessOver(opening.failure);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (failure || offer) {
      frame.current?.focus();
    }
  }, [failure, offer]);

  if (!failure && !offer) {
    return busy ? (
      <p class="study-opening note" role="status">
        {t("app.loading")}
      </p>
    ) : null;
  }
  return (
    <div class="study-notice" ref={frame} tabIndex={-1}>
      {failure && (
        <p class="note trouble" role="alert">
          {explain(failure)}{" "}
          {failure.code === "bad_game_file" && <FileError problem={failure.problem as FileProblem} />}
        </p>
      )}
      {offer && (
        <section class="card stack">
          <h2 role="status">{t("study.several", { count: offer.length })}</h2>
          <ol class="study-list">
            {offer.map((heading, index) => (
              <li key={heading}>
                <button type="button" class="button" onClick={() => opening.choose(index)}>
                  <GameLabel {...heading} detail={t("study.moves", { count: heading.moves })} />
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
      <button type="button" class="button" aria-label={t("study.dismiss")} onClick={opening.dismiss}>
        <Icon name="cross" />
      </button>
    </div>
  );
}
