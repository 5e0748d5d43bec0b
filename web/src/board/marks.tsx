/** What is drawn over a board's cells. */

import "./marks.css";
import type { MoveView } from "../api/types";
import { byTile, type Cell, type Geometry, polygonsOf, wholeTiles } from "./geometry/geometry";
import { centreOf, middleOf, outlineOf, type Point, pathOf, reachOf } from "./geometry/polygons";
import { openStarts } from "./geometry/starts";
import { isLine, joined, tilesOf } from "./geometry/tiles";
import { Piece } from "./pieces/Piece";
import { symbolsAt } from "./pieces/symbols";

/** The radius of a mark on a line. It is wider than the line, since there is room on either side. */
const LINE_REACH = 0.42;
const JUNCTION_REACH = 0.6;
const LEAST_REACH = 0.25;

export function StartMarks({ geometry, moves, own }: { geometry: Geometry; moves: readonly MoveView[]; own?: number }) {
  return (
    <g>
      {openStarts(geometry, moves).map(({ cells, colours }) => {
        const shown = colours.length === 1 ? colours[0] : colours.find((colour) => colour === own);
        return <StartMark key={cells[0]?.name} cells={cells} colour={geometry.colourName(shown ?? 0)} />;
      })}
    </g>
  );
}

/** One circle, on a tile or at the junction where several lines meet. */
function StartMark({ cells, colour }: { cells: readonly Cell[]; colour: string }) {
  const centre = centreOf(cells.map((cell) => cell.centre));
  const spots = spotsOn(cells);
  const reach = spots.length > 1 ? JUNCTION_REACH : (spots[0]?.reach ?? 0);
  return (
    <g data-colour={colour}>
      <circle class="start-mark" {...circle(centre, 0.86 * reach)} />
      <path class="start-symbol" d={symbolsAt([centre], colour, 0.45 * reach)} />
    </g>
  );
}

/** The tile that the arrow keys have reached. */
export function Cursor({ cell }: { cell: Cell }) {
  const outline = pathOf([cell.tile.polygon]);
  return (
    <g data-cursor={cell.name}>
      <path class="cursor" d={outline} />
      <path class="cursor" d={outline} />
    </g>
  );
}

export function TouchDots({ cells, colour }: { cells: readonly Cell[]; colour: string }) {
  return (
    <g data-colour={colour}>
      {spotsOn(cells).map(({ centre, reach }) => (
        <circle key={centre.join()} class="touch-dot" {...circle(centre, 0.46 * reach)} />
      ))}
    </g>
  );
}

/** Where the piece in hand may not go. */
export function ClosedCells({ cells }: { cells: readonly Cell[] }) {
  return (
    <path
      class="closed"
      d={spotsOn(cells)
        .map(({ centre }) => crossAt(centre, 0.14))
        .join("")}
    />
  );
}

export function LastMove({ cells }: { cells: readonly Cell[] }) {
  const outline = outlineAround(cells);
  return (
    <g class="last-move">
      <path class="last-move-edge" d={outline} />
      <path class="last-move-glow" d={outline} />
    </g>
  );
}

/** Where a hint was, for after the piece has been moved away. */
export function HintMark({ cells }: { cells: readonly Cell[] }) {
  return (
    <g class="hint-mark">
      <path class="hint-mark-body" d={pathOf(tilesOf(polygonsOf(cells)))} />
      <path class="hint-mark-edge" d={outlineAround(cells)} />
    </g>
  );
}

/** The cells that a challenge is about. The dark disc tells them from the stars on Yellow's pieces. */
export function Stars({ cells }: { cells: readonly Cell[] }) {
  return (
    <g>
      {spotsOn(cells).map(({ name, centre, reach }) => (
        <g key={name} class="goal-star" data-star={name}>
          <circle {...circle(centre, Math.max(reach, LINE_REACH))} />
          <path d={pathOf([starAt(centre, 0.85 * Math.max(reach, LINE_REACH))])} />
        </g>
      ))}
    </g>
  );
}

export function Faults({ cells }: { cells: readonly Cell[] }) {
  return (
    <g>
      {spotsOn(wholeTiles(cells)).map(({ name, centre, reach }) => (
        <g key={centre.join()} class="fault" data-fault={name}>
          <circle {...circle(centre, 0.8 * reach)} />
          <path d={crossAt(centre, 0.32 * reach)} />
        </g>
      ))}
    </g>
  );
}

export type PreviewState = "fits" | "misfit" | "unsure";

/** A piece that has not been played. It is see-through and ringed, so that nobody takes it for one that has. */
export function Preview({ cells, colour, state }: { cells: readonly Cell[]; colour: string; state: PreviewState }) {
  const polygons = polygonsOf(cells);
  const outline = outlineAround(cells);
  return (
    <g class="preview" data-state={state} data-cells={cells.map((cell) => cell.name).join()}>
      <path class="preview-halo" d={outline} />
      <g class="preview-piece">
        <Piece polygons={polygons} colour={colour} />
      </g>
      <path class="preview-ring" d={outline} />
    </g>
  );
}

function outlineAround(cells: readonly Cell[]): string {
  return pathOf(outlineOf(tilesOf(polygonsOf(cells))));
}

/** Where to mark these cells: once for each tile or part of one, with the room that there is. */
function spotsOn(cells: readonly Cell[]) {
  return byTile(cells).flatMap(([{ name }, some]) =>
    joined(polygonsOf(some)).map((polygon) => {
      const reach = isLine(polygon) ? LINE_REACH : Math.max(reachOf(polygon), LEAST_REACH);
      return { name, centre: middleOf(polygon), reach };
    }),
  );
}

function circle([cx, cy]: Point, r: number) {
  return { cx, cy, r };
}

function starAt([x, y]: Point, radius: number): Point[] {
  return Array.from({ length: 10 }, (_, index) => {
    const [angle, out] = [(index * Math.PI) / 5, index % 2 === 0 ? radius : radius / 2];
    return [x + out * Math.sin(angle), y - out * Math.cos(angle)];
  });
}

function crossAt([x, y]: Point, arm: number): string {
  return `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
}
