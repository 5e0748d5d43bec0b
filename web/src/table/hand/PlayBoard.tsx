import "./playBoard.css";
import type { ComponentChildren, RefObject } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { TableView } from "../../api/types";
import { Board, Layer } from "../../board/Board";
import type { Cell } from "../../board/geometry/geometry";
import {
  ClosedCells,
  Cursor,
  Faults,
  HintMark,
  LastMove,
  Preview,
  Stars,
  StartMarks,
  TouchDots,
} from "../../board/marks";
import { t } from "../../locales/text";
import { useKeys } from "../input/useKeys";
import { usePointer } from "../input/usePointer";
import { lastMoveOf } from "../seatContext";
import { dottedCells } from "./dots";
import { placeOnEnter, stateOf } from "./placing";
import type { Play } from "./usePlay";

interface Props {
  table: TableView;
  play: Play;
  frame: RefObject<HTMLDivElement>;
  hinted?: readonly string[];
  stars?: readonly string[];
  /** More layers, under the piece in hand. */
  children?: ComponentChildren;
}

export function PlayBoard({ table, play, frame, hinted, stars, children }: Props) {
  const { geometry } = play.hand;
  const pointer = usePointer(play);
  useKeys(play, frame);
  const moreKeys = useId();
  const explored = play.hand.explored.value;
  const lastMove = lastMoveOf(table);
  const { placements } = play;
  const held = play.hand.held.value?.piece;
  const dots = useMemo(() => (placements ? dottedCells(geometry, placements, held) : []), [geometry, placements, held]);
  // Before a colour's first piece, the dashed circle says it all.
  const dotted = play.piecesPlayed > 0 && !held?.free;
  const covered = new Set(table.moves.flatMap((move) => move.cells));
  const stillEmpty = (cells: Cell[]) => cells.filter(({ name }) => !covered.has(name));

  return (
    <div
      class="play-board"
      ref={frame}
      role="application"
      aria-label={t("table.boardKeys")}
      aria-describedby={moreKeys}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes the arrow keys and Enter
      tabIndex={0}
      data-holding={play.hand.held.value !== undefined}
      data-may-place={play.mayPlace}
      onKeyDown={(event) => placeOnEnter(event, play)}
      {...pointer}
    >
      <Board geometry={geometry} moves={table.moves} label={t("table.board", { count: table.moves.length })}>
        <Layer geometry={geometry} class="blinking">
          <TouchDots cells={dotted ? stillEmpty(dots) : []} colour={play.colourName} />
        </Layer>
        {children}
        <Layer geometry={geometry}>
          <StartMarks geometry={geometry} moves={table.moves} own={play.colour} />
          {held?.free && <ClosedCells cells={stillEmpty(geometry.named(geometry.variant.centre))} />}
          {lastMove && <LastMove key={table.moves.length} cells={geometry.named(lastMove.cells)} />}
          {hinted && <HintMark cells={geometry.named(hinted)} />}
          <HeldPiece play={play} />
          {stars && <Stars cells={geometry.named(stars)} />}
          {explored && <Cursor cell={explored} />}
          <Faults cells={geometry.named(play.refusal?.cells ?? [])} />
        </Layer>
      </Board>
      <p id={moreKeys} hidden>
        {t("keys.onBoard")}
      </p>
    </div>
  );
}

function HeldPiece({ play }: { play: Play }) {
  const spot = play.hand.spot.value;
  return spot ? <Preview cells={spot.cells} colour={play.colourName} state={stateOf(play)} /> : null;
}
