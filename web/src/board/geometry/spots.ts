/** Where a held piece can be shown: anywhere that it lies wholly on the board, legal or not. */

import type { OrientationView } from "../../api/types";
import type { Cell, Geometry } from "./geometry";
import { boxAround, centreOf, cornersOf, distance, minBy, type Point } from "./polygons";

/** Weights sideways distance, so that an arrow key prefers a spot straight ahead to a nearer one off to the side. */
const SIDEWAYS_COST = 2;
const TIE_BREAK = 0.001;

export interface Spot {
  cells: Cell[];
  /** The index of the first cell, which is how the server lists the places that fit. */
  handle: number;
  /** The middle of the tile that the piece is held by. */
  grip: Point;
  /** The point that arrow-key steps are measured from, where it differs from `grip`. */
  station?: Point;
}

export function spotsFor(geometry: Geometry, orientation: OrientationView): Spot[] {
  const centres = geometry.shapeOf(orientation).map(centreOf);
  const middle = centreOf(centres);
  const gripIndex = minBy([...centres.entries()], ([, centre]) => distance(centre, middle))?.[0] ?? 0;
  const staggered = geometry.variant.tile === "gem";
  return geometry.cells.flatMap((handle) => {
    const cells = orientation.cells.flatMap(([dx, dy, kind]) => {
      const cell = geometry.at(handle.x + dx, handle.y + dy);
      return cell?.kind === kind ? [cell] : [];
    });
    const grip = cells[gripIndex]?.tile.centre;
    return grip && cells.length === orientation.cells.length
      ? [{ cells, handle: handle.index, grip, station: staggered ? inRow(geometry, grip) : undefined }]
      : [];
  });
}

/** Each tile by itself, held by the middle of its box so that a row of triangles is a straight line. */
export function cellSpots(geometry: Geometry): Spot[] {
  const staggered = ["gem", "line"].includes(geometry.variant.tile);
  return geometry.tiles.map(({ cells, polygon, centre }) => {
    const grip = staggered ? centre : centreOf(cornersOf(boxAround([polygon])));
    return { cells, handle: cells[0]?.index ?? 0, grip, station: staggered ? inRow(geometry, grip) : undefined };
  });
}

/**
 * Gems and lines lie like the dark squares of a chessboard, where straight steps would miss half of them.
 * With two rows counted as one, left and right zigzag through them all.
 */
function inRow({ variant, zoom }: Geometry, [x, y]: Point): Point {
  const height = 2 * variant.step_y * zoom;
  return [x, height * Math.floor(y / height + 0.25)];
}

/** Every spot is on the board, so taking the nearest also nudges a piece in from the edge. */
export function nearestSpot(spots: readonly Spot[], aim: Point): Spot | undefined {
  return minBy(spots, (spot) => distance(spot.grip, aim));
}

/** The next spot in a direction, or the same one at the edge. */
export function stepFrom(spots: readonly Spot[], from: Spot, [right, down]: Point): Spot {
  const middle = centreOf(spots.map((spot) => spot.grip));
  const [x, y] = from.station ?? from.grip;
  const next = minBy(spots, ({ grip, station = grip }) => {
    const [dx, dy] = [station[0] - x, station[1] - y];
    const ahead = dx * right + dy * down;
    const sideways = Math.abs(dx * down - dy * right);
    // On triangles no spot is straight up. Of the two that are as near, take the inner one.
    const cost = ahead + SIDEWAYS_COST * sideways + TIE_BREAK * distance(station, middle);
    return ahead > sideways + TIE_BREAK ? cost : Number.POSITIVE_INFINITY;
  });
  return next ?? from;
}
