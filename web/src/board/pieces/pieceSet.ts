import type { PieceView } from "../../api/types";
import { CubeGeometry } from "../cubes/geometry/geometry";
import type { Geometry } from "../geometry/geometry";
import { type Box, boxAround, minBy, type Polygon } from "../geometry/polygons";
import { tilesOf } from "../geometry/tiles";

/** A piece as it lies in a tray. Its box includes the gap around it. */
export interface RestingPiece extends Box {
  piece: PieceView;
  /** Some games have several of one shape. */
  copy: number;
  orientation: number;
  polygons: Polygon[];
  /** The same shape as a player sees it, for drawing without glass. */
  tiles: Polygon[];
}

/** A colour's whole set, each piece lying as flat as it can, and the flat ones first so that rows pack well. */
export function pieceSet(geometry: Geometry, gap: number): RestingPiece[] {
  return geometry.variant.pieces
    .flatMap((piece) => {
      const poses = piece.orientations.map((view, orientation) => {
        const polygons = geometry.shapeOf(view);
        return { piece, orientation, polygons, view, ...boxAround(polygons, gap / 2) };
      });
      const flattest = minBy(poses, ({ view, height }) =>
        geometry instanceof CubeGeometry ? geometry.awkwardness(view) : height,
      );
      const tiles = tilesOf(flattest?.polygons ?? []);
      return flattest ? Array.from({ length: piece.count }, (_, copy) => ({ ...flattest, tiles, copy })) : [];
    })
    .sort((one, other) => Math.round(10 * (one.height - other.height)) || one.piece.size - other.piece.size);
}

export function isLeft({ piece, copy }: RestingPiece, piecesLeft: readonly string[]): boolean {
  return copy < piecesLeft.filter((name) => name === piece.name).length;
}
