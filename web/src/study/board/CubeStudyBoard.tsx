import { useRef } from "preact/hooks";
import type { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Cell } from "../../board/geometry/geometry";
import { CubeControls } from "../../table/cubes/CubeControls";
import { CubePlayBoard } from "../../table/cubes/CubePlayBoard";
import { CubeTray } from "../../table/cubes/CubeTray";
import { useCubePlay } from "../../table/cubes/useCubePlay";
import type { SeatContext } from "../../table/seatContext";
import type { OpenGame } from "../game/openGame";
import { BoardLabels } from "./BoardLabels";
import { StudyBoard } from "./StudyBoard";

/** Labels go on the view from above, and it is there that a piece is clicked to take it off. */
export function CubeStudyBoard({
  game,
  geometry,
  context,
}: {
  game: OpenGame;
  geometry: CubeGeometry;
  context: SeatContext;
}) {
  const play = useCubePlay(context, geometry);
  const frame = useRef<HTMLDivElement>(null);
  const pieceOn = (column: Cell) => play.hand.building.value.topOf(column)?.move;
  const seenFromAbove = game.study.pieces.value.map((piece) => ({
    ...piece,
    cells: geometry.cells.filter((column) => pieceOn(column) === piece).map(({ name }) => name),
  }));

  function cellAt({ clientX, clientY }: MouseEvent) {
    const cell = document.elementsFromPoint(clientX, clientY).find((each) => each.matches("[data-cell]"));
    return geometry.named([cell?.getAttribute("data-cell") ?? ""])[0];
  }

  const board = (
    <CubePlayBoard table={context.table} play={play} frame={frame} suggested={game.betterMove}>
      <BoardLabels game={game} geometry={geometry} pieces={seenFromAbove} />
    </CubePlayBoard>
  );
  return (
    <StudyBoard {...{ game, context, play, board, cellAt, pieceOn }}>
      <CubeTray play={play} board={frame} />
      <CubeControls context={context} play={play} />
    </StudyBoard>
  );
}
