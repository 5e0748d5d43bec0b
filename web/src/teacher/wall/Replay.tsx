import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { sizeInWords } from "../../board/words";
import { rich, t, wordFor } from "../../locales/text";
import type { NameOf } from "../../room/names";
import { Scores } from "./Scores";
import { WallBoard } from "./WallBoard";

interface Props {
  table: TableView;
  nameOf: NameOf;
  fromStart: boolean;
  /** More buttons, given how many moves are on the board. */
  tools(step: number): ComponentChildren;
}

/** A finished game, one piece at a time. */
export function Replay({ table, nameOf, fromStart, tools }: Props) {
  const geometry = useGeometry(table.variant);
  const count = table.moves.length;
  const [step, setStep] = useState(fromStart ? 0 : count);
  useStepKeys((by) => setStep((now) => Math.max(0, Math.min(count, now + by))));
  if (!geometry) {
    return null;
  }
  const move = table.moves[step - 1];
  const colour = geometry.colourName(move?.colour ?? 0);
  const mover = table.seats.find(({ colours }) => move && colours.includes(move.colour))?.player_id;
  const jumps = { first: 0, back: Math.max(0, step - 1), next: Math.min(count, step + 1), last: count };

  return (
    <div class="close-up">
      <p class="replay-caption" role="status">
        <strong>{t("replay.step", { step, count })}</strong>
        {move
          ? rich("replay.move", {
              name: <bdi>{mover ? nameOf(mover, colour) : wordFor("colour", colour)}</bdi>,
              size: sizeInWords(geometry, move.cells.length),
            })
          : t("table.noMoves")}
      </p>
      <WallBoard geometry={geometry} moves={table.moves.slice(0, step)} />
      <div class="replay-scores stack">
        <h3>{t("replay.finalScores")}</h3>
        <Scores table={table} geometry={geometry} nameOf={nameOf} current={mover} />
      </div>
      <div class="wall-controls row">
        <input
          class="replay-slider"
          type="range"
          max={count}
          value={step}
          aria-label={t("replay.slider")}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        {(["first", "back", "next", "last"] as const).map((jump) => (
          <button
            key={jump}
            type="button"
            class={jump === "next" ? "replay-jump button primary" : "replay-jump button"}
            aria-disabled={jumps[jump] === step}
            onClick={() => setStep(jumps[jump])}
          >
            {t(`replay.${jump}`)}
          </button>
        ))}
        {tools(step)}
      </div>
    </div>
  );
}

/** The arrow keys follow the direction of reading. Page Up and Page Down are what a presenter's clicker sends. */
function useStepKeys(stepBy: (by: number) => void) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const right = document.dir === "rtl" ? -1 : 1;
      const steps: Record<string, number> = { ArrowRight: right, ArrowLeft: -right, PageDown: 1, PageUp: -1 };
      const by = steps[event.key];
      if (by && !event.altKey && !event.metaKey) {
        event.preventDefault();
        stepBy(by);
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [stepBy]);
}
