import "./wallBoard.css";
import type { ComponentChildren } from "preact";
import type { MoveView, TableView } from "../../api/types";
import { Board, Layer } from "../../board/Board";
import type { Geometry } from "../../board/geometry/geometry";
import { LastMove, StartMarks } from "../../board/marks";
import { t } from "../../locales/text";

interface Props {
  geometry: Geometry;
  moves: readonly MoveView[];
  children?: ComponentChildren;
}

/** A board to look at, not to play on. */
export function WallBoard({ geometry, moves, children }: Props) {
  const lastMove = moves[moves.length - 1];
  return (
    <div class="wall-board">
      <Board geometry={geometry} moves={moves} label={t("table.board", { count: moves.length })}>
        <Layer geometry={geometry}>
          <StartMarks geometry={geometry} moves={moves} />
          {lastMove && <LastMove key={moves.length} cells={geometry.named(lastMove.cells)} />}
        </Layer>
      </Board>
      {children}
    </div>
  );
}

/** A badge for a table that is paused, finished or on its last turns. It never says who is away. */
export function TableState({ table }: { table: TableView }) {
  const state = stateOf(table);
  return state ? (
    <strong class="wall-state" data-state={state}>
      {t(`wall.state.${state}`)}
    </strong>
  ) : null;
}

function stateOf(table: TableView) {
  if (table.status === "finished") {
    return "finished";
  }
  if (table.paused_because === "teacher") {
    return "paused";
  }
  if (table.status === "paused" || !table.to_move) {
    return "waiting";
  }
  return table.last_turns ? "lastTurns" : undefined;
}
