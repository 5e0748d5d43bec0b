import { useRef } from "preact/hooks";
import { cheapest, distance } from "../../board/geometry/polygons";
import { HandControls } from "../../table/hand/HandControls";
import { PlayBoard } from "../../table/hand/PlayBoard";
import { Tray } from "../../table/hand/Tray";
import { usePlay } from "../../table/hand/usePlay";
import { boardPoint } from "../../table/input/pointing";
import type { Sitting } from "../../table/seatContext";
import type { PartProps } from "../words";
import { BoardLabels } from "./BoardLabels";
import { Stage } from "./StudyBoard";

/** How far from a cell's middle a click still means that cell. */
const REACH = 0.75;

export function FlatStage({ game, geometry, sitting }: PartProps & { sitting: Sitting }) {
  const play = usePlay(sitting, geometry);
  const frame = useRef<HTMLDivElement>(null);
  const pieces = game.study.pieces.value;

  function cellAt(event: MouseEvent) {
    const point = frame.current && boardPoint(frame.current, geometry.box, event);
    const near = geometry.cells.filter(({ centre }) => point && distance(centre, point) < REACH);
    return point ? cheapest(near, ({ centre }) => distance(centre, point)) : undefined;
  }

  const board = (
    <>
      <PlayBoard table={sitting.table} play={play} frame={frame} />
      <BoardLabels game={game} geometry={geometry} pieces={pieces} />
    </>
  );
  return (
    <Stage
      {...{ game, sitting, play, board, cellAt }}
      pieceOn={({ name }) => pieces.find(({ cells }) => cells.includes(name))}
    >
      <Tray play={play} board={frame} />
      <HandControls sitting={sitting} play={play} />
    </Stage>
  );
}
