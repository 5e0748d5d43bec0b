import type { PieceView } from "../../api/types";
import { CubeGeometry } from "../cubes/geometry/geometry";
import type { Geometry, Pose } from "./geometry";

/** The piece that has the shape of these cells, and how it lies on them. */
export function poseOn(geometry: Geometry, names: readonly string[]): Pose | undefined {
  if (geometry instanceof CubeGeometry) {
    return geometry.poseOn(names);
  }
  const cells = geometry.named(names).sort((one, other) => one.index - other.index);
  const [first] = cells;
  if (!first) {
    return undefined;
  }
  const shape = cells.map(({ x, y, kind }) => [x - first.x, y - first.y, kind]).join(" ");
  return geometry.variant.pieces
    .map((piece) => {
      const orientation = piece.orientations.findIndex((each) => each.cells.join(" ") === shape);
      return { piece, orientation, handle: first.index };
    })
    .find(({ orientation }) => orientation >= 0);
}

export function pieceOn(geometry: Geometry, names: readonly string[]): PieceView | undefined {
  return poseOn(geometry, names)?.piece;
}
