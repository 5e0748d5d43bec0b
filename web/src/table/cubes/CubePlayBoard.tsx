import "../hand/playBoard.css";
import type { ComponentChildren, RefObject } from "preact";
import { useId } from "preact/hooks";
import type { TableView } from "../../api/types";
import { Layer } from "../../board/Board";
import { CubeBoard } from "../../board/cubes/CubeBoard";
import type { Ghost } from "../../board/cubes/marks";
import { Cursor, Faults, LastMove, Preview, TouchDots } from "../../board/marks";
import { t } from "../../locales/text";
import { placeOnEnter, stateOf } from "../hand/placing";
import { useKeys } from "../input/useKeys";
import { lastMoveOf } from "../seatContext";
import { useAim } from "./useAim";
import type { CubePlay } from "./useCubePlay";
import { useViewKey } from "./useViewKey";

interface Props {
  table: TableView;
  play: CubePlay;
  frame: RefObject<HTMLDivElement>;
  /** A move to show while the hand is empty. */
  suggested?: Omit<Ghost, "state">;
  /** More layers for the view from above. */
  children?: ComponentChildren;
}

export function CubePlayBoard({ table, play, frame, suggested, children }: Props) {
  const { hand, colour, colourName } = play;
  const { geometry } = hand;
  const aim = useAim(play);
  useKeys(play, frame);
  useViewKey(hand);
  const moreKeys = useId();
  const cells = hand.spot.value?.cells.map(({ name }) => name);
  const ghost: Ghost | undefined = cells
    ? { cells, colour, state: stateOf(play) }
    : suggested && { ...suggested, state: "unsure" };
  // The game's first piece can go anywhere, and a dot on every square would say nothing.
  const dotted = geometry.named(table.moves.length > 0 ? (play.placements?.touch_points ?? []) : []);
  const marks = { ghost, dots: dotted, cursor: hand.explored.value, faults: play.refusal?.cells };
  const lastMove = lastMoveOf(table);

  return (
    <div
      class="play-board"
      ref={frame}
      role="application"
      aria-label={t("cubes.boardKeys")}
      aria-describedby={moreKeys}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes the arrow keys and Enter
      tabIndex={0}
      data-holding={hand.held.value !== undefined}
      data-may-place={play.mayPlace}
      onKeyDown={(event) => event.target === frame.current && placeOnEnter(event, play)}
      {...aim}
    >
      <CubeBoard
        geometry={geometry}
        moves={table.moves}
        label={t("table.board", { count: table.moves.length })}
        marks={marks}
        turns={hand.turns}
      >
        <Layer geometry={geometry} class="blinking">
          <TouchDots cells={dotted} colour={colourName} />
        </Layer>
        <Layer geometry={geometry}>
          {lastMove && <LastMove key={table.moves.length} cells={geometry.named(lastMove.cells)} />}
          {ghost && (
            <Preview
              cells={geometry.named(ghost.cells)}
              colour={geometry.colourName(ghost.colour)}
              state={ghost.state}
            />
          )}
          {marks.cursor && <Cursor cell={marks.cursor} />}
          <Faults cells={geometry.named(marks.faults ?? [])} />
        </Layer>
        {children}
      </CubeBoard>
      <p id={moreKeys} hidden>
        {t("keys.onBoard")} {t("cubes.names")}
      </p>
    </div>
  );
}
