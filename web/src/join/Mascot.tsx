import { type Geometry, polygonsOf } from "../board/geometry/geometry";
import { boxAround, viewBoxOf } from "../board/geometry/polygons";
import { Piece } from "../board/pieces/Piece";
import { Cat } from "../ui/Cat";

/** A chain of real pieces, corner to corner. */
const PIECES = [
  ["blue", "a1 a2 b2 b3 c3"],
  ["yellow", "d2 e2 f2 e1"],
  ["red", "g3 h3 h2 h1 i2"],
  ["green", "j1 k1 l1 l2 l3"],
] as const;

export function Mascot({ geometry }: { geometry: Geometry }) {
  const pieces = PIECES.map(([colour, cells]) => ({ colour, polygons: polygonsOf(geometry.named(cells.split(" "))) }));
  const box = boxAround(
    pieces.flatMap((piece) => piece.polygons),
    0.1,
  );
  return (
    <>
      <svg class="mascot-pieces" viewBox={viewBoxOf(box)} aria-hidden="true">
        {pieces.map((piece) => (
          <g key={piece.colour} class="landing">
            <Piece {...piece} />
          </g>
        ))}
      </svg>
      <Cat colour="orange" mood="happy" />
    </>
  );
}
