import "./clock.css";
import { useState } from "preact/hooks";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { useSecondsUntil } from "./useSecondsUntil";

export const HURRY_SECONDS = 10;
const MOST_IN_SECONDS = 99;
const MOST_WITH_SECONDS = 599;

interface Props {
  table: TableView;
  /** The player who is looking, if it is one. */
  me?: string;
}

export function Clock({ table, me }: Props) {
  const { deadline, seconds_left: frozen, status, to_move: mover } = table;
  const usual = mover ? (table.clock?.seconds ?? table.turn_seconds) : null;
  const theirs = mover !== null && mover !== me;
  if (status === "paused" && frozen !== null) {
    const seconds = Math.ceil(frozen);
    return <Dial seconds={seconds} whole={Math.max(seconds, usual ?? 1)} theirs={theirs} />;
  }
  return deadline && status === "playing" ? (
    <Countdown key={deadline} deadline={deadline} usual={usual} theirs={theirs} />
  ) : null;
}

function Countdown({ deadline, usual, theirs }: { deadline: string; usual: number | null; theirs: boolean }) {
  const left = useSecondsUntil(deadline);
  const [atFirst] = useState(left);
  // The dial's full circle. One second over the usual time is rounding. More is extra time, or a turn until the bell.
  const whole = usual && atFirst <= usual + 1 ? usual : Math.max(atFirst, left, 1);
  return <Dial seconds={Math.min(whole, left)} whole={whole} theirs={theirs} />;
}

function Dial({ seconds, whole, theirs }: { seconds: number; whole: number; theirs: boolean }) {
  // Another player may have private extra time, so show "still thinking" instead of zero.
  if (seconds === 0 && theirs) {
    return <span class="still-thinking">{t("clock.thinking")}</span>;
  }
  const minutes = Math.floor(seconds / 60);
  const long = seconds > MOST_IN_SECONDS;
  const label = long ? t("clock.minutesLeft", { minutes }) : t("table.secondsLeft", { seconds });
  return (
    <div class="clock" role="timer" aria-label={label} data-hurry={seconds <= HURRY_SECONDS} data-long={long}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle class="clock-face" cx="20" cy="20" r="17" />
        <circle class="clock-left" cx="20" cy="20" r="17" pathLength={whole} stroke-dasharray={`${seconds} ${whole}`} />
      </svg>
      <span>{long ? inMinutes(minutes, seconds) : seconds}</span>
    </div>
  );
}

function inMinutes(minutes: number, seconds: number): string {
  return seconds > MOST_WITH_SECONDS ? t("clock.minutes", { minutes }) : minutesAndSeconds(seconds);
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
