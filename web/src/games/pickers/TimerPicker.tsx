import type { GameClock } from "../../api/types";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";

const CLOCKS = [
  { seconds: 180, increment: 5 },
  { seconds: 300, increment: 5 },
  { seconds: 600, increment: 10 },
];
const USUAL = { turn: { turn_seconds: 60, clock: null }, game: { turn_seconds: null, clock: CLOCKS[1] ?? null } };

export interface TimeControl {
  turn_seconds: number | null;
  clock?: GameClock | null;
}

interface Props {
  value: TimeControl;
  turnSeconds: readonly (number | null)[];
  offersClock: boolean;
  onChoose(chosen: TimeControl): void;
}

/** A turn timer or, where it is offered, a clock for the whole game. */
export function TimerPicker({ value: { turn_seconds, clock }, turnSeconds, offersClock, onChoose }: Props) {
  return (
    <>
      {(offersClock || clock) && (
        <Choice<keyof typeof USUAL>
          label={t("settings.time")}
          options={["turn", "game"]}
          value={clock ? "game" : "turn"}
          nameOf={(kind) => t("settings.timeFor", { kind })}
          onChoose={(kind) => onChoose(USUAL[kind])}
        />
      )}
      {clock ? (
        <Choice
          label={t("settings.clock")}
          options={CLOCKS}
          value={CLOCKS.find(({ seconds, increment }) => seconds === clock.seconds && increment === clock.increment)}
          nameOf={(each = clock) => t("settings.clockOf", { minutes: each.seconds / 60, seconds: each.increment })}
          onChoose={(chosen) => onChoose({ turn_seconds: null, clock: chosen })}
        />
      ) : (
        <Choice
          label={t("settings.timer")}
          options={turnSeconds}
          value={turn_seconds}
          nameOf={(seconds) => (seconds === null ? t("settings.noTimer") : t("settings.seconds", { seconds }))}
          onChoose={(seconds) => onChoose({ turn_seconds: seconds, clock: null })}
        />
      )}
    </>
  );
}
