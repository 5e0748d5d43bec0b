import type { Schemas } from "../../api/types";
import { Board, Layer } from "../../board/Board";
import { useGeometry } from "../../board/geometry/useGeometry";
import { LastMove, StartMarks } from "../../board/marks";

export function ReplayBoard({ replay, step }: { replay: Schemas["Replay"]; step: Schemas["ReplayStep"] }) {
  const geometry = useGeometry(replay.variant);
  if (!geometry) {
    return <p class="quiet">Loading…</p>;
  }
  const moves = step.board.flatMap((index) => replay.moves[index] ?? []);
  return (
    <>
      <div class="replay-board">
        <Board geometry={geometry} moves={moves} label={`The board after this event. Pieces on it: ${moves.length}`}>
          <Layer geometry={geometry}>
            <StartMarks geometry={geometry} moves={moves} />
            {step.cells.length > 0 && <LastMove cells={geometry.named(step.cells)} />}
          </Layer>
        </Board>
      </div>
      <ul class="replay-seats" aria-label="Points">
        {replay.seats.map((seat, index) => (
          <li key={seat.colours.join()}>
            {seat.colours.map((colour) => (
              <span key={colour} class="swatch" data-colour={geometry.colourName(colour)} />
            ))}
            {seat.name} <strong>{step.points[index]}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}
