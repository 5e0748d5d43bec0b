import { t } from "../../locales/text";
import { type SeatContext, seatOf } from "../seatContext";
import { useSecondsUntil } from "./useSecondsUntil";

/** A bell further off than this is shown as a time of day, and so isn't read out every minute. */
const NEAR_MINUTES = 5;

/** Says that the game will be cut short, by last turns or by the bell. */
export function EndingNotice({ context: { table, me, bell } }: { context: SeatContext }) {
  const { last_turns: lastTurns, status } = table;
  const mineToCome = seatOf(table, me)?.colours.some((colour) => lastTurns?.includes(colour));
  return (
    <div class="ending-notice" aria-live="polite" aria-atomic="true">
      {status !== "finished" && lastTurns && <span>{t(mineToCome ? "ending.oneMore" : "ending.noMore")}</span>}
      {status !== "finished" && !lastTurns && bell && <Bell at={bell} />}
    </div>
  );
}

function Bell({ at }: { at: string }) {
  const minutes = Math.ceil(useSecondsUntil(at) / 60);
  return (
    <span>{minutes > NEAR_MINUTES ? t("ending.bellAt", { at: Date.parse(at) }) : t("ending.bellIn", { minutes })}</span>
  );
}
