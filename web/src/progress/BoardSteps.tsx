import "./progress.css";
import { useState } from "preact/hooks";
import { useGeometry } from "../board/geometry/useGeometry";
import { LastMove } from "../board/marks";
import { listed, t, wordFor } from "../locales/text";
import { StillBoard } from "../review/StillBoard";
import { Loading } from "../ui/page/Page";
import type { PlayedBoard } from "./types";

/** A game, one piece at a time. It starts at its end, and follows a game that is still going on. */
export function BoardSteps({ board, stars }: { board: PlayedBoard; stars?: readonly string[] }) {
  const geometry = useGeometry(board.variant);
  const [chosen, choose] = useState<number>();
  const count = board.moves.length - board.setup_moves;
  const step = chosen ?? count;
  if (!geometry) {
    return <Loading />;
  }
  const pieces = board.moves.slice(0, board.setup_moves + step);
  const colours = listed(board.colours.map((colour) => wordFor("colour", geometry.colourName(colour))));
  const stepTo = (label: string, to: number) => (
    <button
      type="button"
      class="button"
      aria-disabled={to < 0 || to > count}
      onClick={() => to >= 0 && to <= count && choose(to)}
    >
      {label}
    </button>
  );
  return (
    <div class="board-steps stack">
      <StillBoard geometry={geometry} pieces={pieces} stars={stars}>
        {step > 0 && board.setup_moves > 0 && (
          <LastMove cells={geometry.named(pieces[pieces.length - 1]?.cells ?? [])} />
        )}
      </StillBoard>
      <p role="status">{t("steps.at", { colours, step, count })}</p>
      <div class="row">
        {stepTo(t("steps.back"), step - 1)}
        <input
          type="range"
          max={count}
          value={step}
          aria-label={t("steps.slider")}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
        {stepTo(t("steps.next"), step + 1)}
      </div>
    </div>
  );
}
