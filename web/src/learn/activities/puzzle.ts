/** An activity's board and pieces, for drawing. Each piece has a colour of its own, to tell it from its neighbours. */

import type { MoveView, PieceView } from "../../api/types";
import { Geometry } from "../../board/geometry/geometry";
import { pieceOn } from "../../board/geometry/pieceOn";
import type { Polygon } from "../../board/geometry/polygons";
import type { Activity } from "../endpoints";

const COLOURS = ["blue", "red", "green", "yellow", "purple", "orange"];
const geometries = new WeakMap<Activity, Geometry>();

export function geometryOf(activity: Activity): Geometry {
  const geometry = geometries.get(activity) ?? new Geometry({ ...activity.puzzle, colours: COLOURS });
  geometries.set(activity, geometry);
  return geometry;
}

export function colourAt(index: number): string {
  return COLOURS[index % COLOURS.length] ?? "grey";
}

export function colourOf({ variant }: Geometry, piece: PieceView): string {
  return colourAt(variant.pieces.indexOf(piece));
}

export function shapeOf(geometry: Geometry, { orientations: [first] }: PieceView): Polygon[] {
  return first ? geometry.shapeOf(first) : [];
}

export function movesOf(geometry: Geometry, shapes: readonly string[][]): MoveView[] {
  return shapes.map((cells) => {
    const piece = pieceOn(geometry, cells);
    return { colour: 1 + (piece ? COLOURS.indexOf(colourOf(geometry, piece)) : 0), cells };
  });
}
