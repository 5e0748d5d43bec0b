import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { secondsUntil } from "../../api/live/clock";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import type { Play } from "../hand/usePlay";
import type { SeatContext } from "../seatContext";
import { HURRY_SECONDS } from "../status/Clock";
import { commentary } from "./commentary";
import { say } from "./liveRegion";
import { sound, wakeSpeaker } from "./sounds";

const WARN_AT_SECONDS = [30, HURRY_SECONDS];
/** A warning any sooner would talk over the news that the turn has begun. */
const QUIET_SECONDS = 3;

/** Tells the game to a screen reader, and in sounds to whoever has switched them on. */
export function useCommentary(context: SeatContext, play: Play): void {
  const { table } = context;
  const told = useRef<TableView>();

  // Layout effects, because a tab in the background runs the other kind late.
  useLayoutEffect(() => {
    const before = told.current;
    told.current = table;
    if (context.silent) {
      return;
    }
    commentary(before, context, play.hand.geometry).forEach(say);
    if (before && before.turn !== table.turn && play.myTurn) {
      sound("yourTurn");
    } else if (before && before.status !== table.status && table.status === "finished") {
      sound("over");
    } else if (before && before.moves.length < table.moves.length) {
      sound("placed");
    }
  }, [table]);

  useLayoutEffect(() => {
    if (play.refusal) {
      sound("refused");
    }
  }, [play.refusal]);

  useTimeWarnings(play.myTurn ? table.deadline : null);

  useEffect(() => {
    addEventListener("click", wakeSpeaker);
    addEventListener("keydown", wakeSpeaker);
    return () => {
      removeEventListener("click", wakeSpeaker);
      removeEventListener("keydown", wakeSpeaker);
    };
  }, []);
}

function useTimeWarnings(deadline: string | null): void {
  useLayoutEffect(() => {
    const left = deadline ? secondsUntil(deadline) : 0;
    const timers = WARN_AT_SECONDS.filter((seconds) => seconds + QUIET_SECONDS <= left).map((seconds) =>
      setTimeout(() => warn(seconds), (left - seconds) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [deadline]);
}

function warn(seconds: number): void {
  say(t("table.secondsLeft", { seconds }));
  if (seconds === HURRY_SECONDS) {
    sound("hurry");
  }
}
