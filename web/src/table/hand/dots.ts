/** Which of the server's touch points get a dot. */

import type { PieceView, PlacementsView } from "../../api/types";
import { byTile, type Cell, type Geometry } from "../../board/geometry/geometry";

/**
 * On gems, half a gem can make contact along most of a colour's edge, and dots for all that would bury the corners.
 * So whole gems get the dots, and halves only for a piece in hand that can use them, or when nothing else is left.
 */
export function dottedCells(geometry: Geometry, placements: PlacementsView, held?: PieceView): Cell[] {
  const touching = geometry.named(placements.touch_points);
  if (geometry.variant.cells_per_tile === 1) {
    return touching;
  }
  const moves = geometry.variant.pieces.flatMap((piece) => movesOf(geometry, placements, piece));
  const coverable = new Set(
    moves.flatMap(byTile).flatMap(([tile, cells]) => (cells.length === geometry.variant.cells_per_tile ? [tile] : [])),
  );
  const wholes = byTile(touching).flatMap(([tile]) => (coverable.has(tile) ? tile.cells : []));
  const inReach = new Set(held ? movesOf(geometry, placements, held).flat() : []);
  const halves = touching.filter((cell) => !coverable.has(cell.tile) && (wholes.length === 0 || inReach.has(cell)));
  return [...wholes, ...halves];
}

function movesOf(geometry: Geometry, { handles }: PlacementsView, piece: PieceView): Cell[][] {
  return piece.orientations.flatMap(({ cells }, orientation) =>
    (handles[piece.name]?.[orientation] ?? [])
      .flatMap((index) => geometry.cells[index] ?? [])
      .map(({ x, y }) => cells.flatMap(([dx, dy]) => geometry.at(x + dx, y + dy) ?? [])),
  );
}
