import { useRef } from "preact/hooks";
import { distance, minBy } from "../../board/geometry/polygons";
import { HandControls } from "../../table/hand/HandControls";
import { PlayBoard } from "../../table/hand/PlayBoard";
import { Tray } from "../../table/hand/Tray";
import { usePlay } from "../../table/hand/usePlay";
import { boardPoint } from "../../table/input/pointing";
import type { SeatContext } from "../../table/seatContext";
import type { EditorProps } from "../words";
import { BoardLabels } from "./BoardLabels";
import { StudyBoard } from "./StudyBoard";

/** How far from a cell's middle a click still means that cell. */
const REACH = 0.75;

export function FlatStudyBoard({ game, geometry, context }: EditorProps & { context: SeatContext }) {
  const play = usePlay(context, geometry);
  const frame = useRef<HTMLDivElement>(null);
  const pieces = game.study.pieces.value;

  function cellAt(event: MouseEvent) {
    const point = frame.current && boardPoint(frame.current, geometry.box, event);
    const near = geometry.cells.filter(({ centre }) => point && distance(centre, point) < REACH);
    return point ? minBy(near, ({ centre }) => distance(centre, point)) : undefined;
  }

  const board = (
    <>
      <PlayBoard table={context.table} play={play} frame={frame} />
      <BoardLabels game={game} geometry={geometry} pieces={pieces} />
    </>
  );
  return (
    <StudyBoard
      {...{ game, context, play, board, cellAt }}
      pieceOn={({ name }) => pieces.find(({ cells }) => cells.includes(name))}
    >
      <Tray play={play} board={frame} />
      <HandControls context={context} play={play} />
    </StudyBoard>
  );
}
