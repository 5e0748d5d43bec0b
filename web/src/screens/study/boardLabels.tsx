/** What the editor writes on and around a flat board. */

import "./boardLabels.css";
import type { MoveView } from "../../api/types";
import { type Cell, type Geometry, polygonsOf } from "../../board/geometry";
import { Piece } from "../../board/Piece";
import { centreOf, cheapest, distance, outlineOf, pathOf } from "../../board/polygons";
import type { Laid } from "./tree";

/** Letters are this share of the board's width, so they are as large on every board. */
const LETTER = 1 / 31;

export function MoveNumbers({ geometry, pieces }: { geometry: Geometry; pieces: readonly Laid[] }) {
  const size = geometry.box.width * LETTER;
  return (
    <g class="move-numbers" font-size={size}>
      {pieces.map(({ cells, number }) => {
        const centres = geometry.named(cells).map(({ centre }) => centre);
        const [x, y] = cheapest(centres, (centre) => distance(centre, centreOf(centres))) ?? [0, 0];
        return number ? (
          <g key={number}>
            <circle cx={x} cy={y} r={0.72 * size} />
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
export function Coordinates({ geometry }: { geometry: Geometry }) {
  const { left, top, width, height } = geometry.box;
  const columns = middles(geometry.cells, /^[a-z]+/, 0);
  const rows = middles(geometry.cells, /\d+$/, 1);
  const crowded = columns.length * LETTER > 0.75;
  const size = width * Math.min(LETTER, 1.4 / columns.length);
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

export function BetterMove({ geometry, move }: { geometry: Geometry; move: MoveView }) {
  const polygons = polygonsOf(geometry.named(move.cells));
  const outline = pathOf(outlineOf(polygons));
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
