import "./boardLabels.css";
import type { MoveView } from "../../api/types";
import { Layer } from "../../board/Board";
import { type Cell, type Geometry, polygonsOf } from "../../board/geometry/geometry";
import { centreOf, distance, minBy, outlineOf, pathOf } from "../../board/geometry/polygons";
import { tilesOf } from "../../board/geometry/tiles";
import { Piece } from "../../board/pieces/Piece";
import { ReasonMarks } from "../../review/marks";
import type { PlacedPiece } from "../game/tree";
import type { EditorProps } from "../words";
import { labelChoices } from "./labelChoices";

/** A letter's height as a fraction of the board's width, so that labels look the same size on every board. */
const LETTER = 1 / 31;
const SMALLEST_LETTER = 0.45;

/** What the editor writes on and around a board. */
export function BoardLabels({ game, geometry, pieces }: EditorProps & { pieces: readonly PlacedPiece[] }) {
  const { numbers, coordinates } = labelChoices.value;
  return (
    <Layer geometry={geometry}>
      {coordinates && <Coordinates geometry={geometry} />}
      {game.betterMove && <BetterMove geometry={geometry} move={game.betterMove} />}
      {game.betterMovesReason && <ReasonMarks geometry={geometry} reason={game.betterMovesReason} side="better" />}
      {numbers && <MoveNumbers geometry={geometry} pieces={pieces} />}
    </Layer>
  );
}

function MoveNumbers({ geometry, pieces }: { geometry: Geometry; pieces: readonly PlacedPiece[] }) {
  const size = Math.max(SMALLEST_LETTER, geometry.box.width * LETTER);
  return (
    <g class="move-numbers" font-size={size}>
      {pieces.map(({ cells, colour, number }) => {
        const centres = geometry.named(cells).map(({ centre }) => centre);
        const [x, y] = minBy(centres, (centre) => distance(centre, centreOf(centres))) ?? [0, 0];
        return number && centres.length > 0 ? (
          <g key={number} data-colour={geometry.colourName(colour)}>
            <circle cx={x} cy={y} r={0.72 * size} stroke-width={0.1 * size} />
            <text x={x} y={y} dy="0.35em">
              {number}
            </text>
          </g>
        ) : null;
      })}
    </g>
  );
}

/** Where columns are too close for their letters, every other one is named above the board. */
function Coordinates({ geometry }: { geometry: Geometry }) {
  const { left, top, width, height } = geometry.box;
  const columns = middles(geometry.cells, /^[a-z]+/, 0);
  const rows = middles(geometry.cells, /\d+$/, 1);
  const crowded = columns.length * LETTER > 0.75;
  const size = Math.max(SMALLEST_LETTER, width * Math.min(LETTER, 1.2 / columns.length));
  return (
    <g class="coordinates" font-size={size}>
      {columns.map(([name, x], index) => (
        <text key={name} x={x} y={crowded && index % 2 ? top - 0.7 * size : top + height + 0.7 * size} dy="0.35em">
          {name}
        </text>
      ))}
      {rows.map(([name, y]) => (
        <text key={name} x={left - 0.7 * size} y={y} dy="0.35em">
          {name}
        </text>
      ))}
    </g>
  );
}

/** Each column's or row's name, and where it lies on that axis. */
function middles(cells: readonly Cell[], part: RegExp, axis: 0 | 1): [string, number][] {
  const groups = new Map<string, Cell[]>();
  for (const cell of cells) {
    const name = part.exec(cell.name)?.[0] ?? "";
    groups.set(name, [...(groups.get(name) ?? []), cell]);
  }
  return [...groups]
    .map(([name, group]): [string, number] => [name, centreOf(group.map(({ centre }) => centre))[axis]])
    .sort((one, other) => one[1] - other[1]);
}

function BetterMove({ geometry, move }: { geometry: Geometry; move: MoveView }) {
  const polygons = polygonsOf(geometry.named(move.cells));
  const outline = pathOf(outlineOf(tilesOf(polygons)));
  return (
    <g class="better-move" data-cells={move.cells.join()}>
      <path class="better-move-edge" d={outline} />
      <g class="better-move-piece">
        <Piece polygons={polygons} colour={geometry.colourName(move.colour)} />
      </g>
      <path class="better-move-ring" d={outline} />
    </g>
  );
}
