import "./miniature.css";
import { useMemo } from "preact/hooks";
import type { MoveView } from "../api/types";
import { type Geometry, polygonsOf } from "./geometry/geometry";
import { type Box, boxAround, cornersOf, outlineOf, pathOf, viewBoxOf } from "./geometry/polygons";
import { useGeometry } from "./geometry/useGeometry";
import { Stars } from "./marks";

const SHARE_AROUND_A_PIECE = 0.45;

interface Props {
  variant: string;
  pieces: readonly MoveView[];
  /** One more piece, which stands out from the rest. Only its part of the board is shown, or it would be a speck. */
  chosen?: MoveView;
  stars?: readonly string[];
}

/** A position in two paths for each colour, since dozens of real boards would be slow on a school's laptop. */
export function Miniature({ variant, pieces, chosen, stars }: Props) {
  const geometry = useGeometry(variant);
  const floor = useMemo(() => geometry && drawFloor(geometry), [geometry]);
  const placed = useMemo(() => geometry && drawPieces(geometry, pieces), [geometry, pieces]);
  return (
    <span class="miniature" data-cropped={Boolean(chosen)}>
      {geometry && (
        <svg viewBox={viewBoxOf(chosen ? surroundings(geometry, chosen) : geometry.box)} aria-hidden="true">
          {floor}
          <g opacity={chosen ? 0.25 : 1}>{placed}</g>
          {chosen && drawPieces(geometry, [chosen])}
          {stars && <Stars cells={geometry.named(stars)} />}
        </svg>
      )}
    </span>
  );
}

/** A square about the piece, which stays on the board. */
function surroundings(geometry: Geometry, { cells }: MoveView): Box {
  const [board, piece] = [boxAround([cornersOf(geometry.box)], 0.4), boxAround(polygonsOf(geometry.named(cells)), 1)];
  const side = Math.max(piece.width, piece.height, SHARE_AROUND_A_PIECE * board.width);
  const start = (middle: number, from: number, length: number) =>
    Math.max(from, Math.min(middle - side / 2, from + length - side));
  return {
    left: start(piece.left + piece.width / 2, board.left, board.width),
    top: start(piece.top + piece.height / 2, board.top, board.height),
    width: side,
    height: side,
  };
}

function drawFloor(geometry: Geometry) {
  // Lines are drawn on paper, and have no floor of their own.
  const floor = geometry.variant.tile === "line" ? [cornersOf(geometry.box)] : polygonsOf(geometry.cells);
  return (
    <g>
      <path class="miniature-frame" d={pathOf(outlineOf(floor))} />
      <path class="miniature-floor" d={pathOf(floor)} />
    </g>
  );
}

function drawPieces(geometry: Geometry, pieces: readonly MoveView[]) {
  return [...new Set(pieces.map(({ colour }) => colour))].map((colour) => {
    const own = pieces.filter((piece) => piece.colour === colour).map(({ cells }) => polygonsOf(geometry.named(cells)));
    return (
      <g key={colour} data-colour={geometry.colourName(colour)}>
        <path class="miniature-pieces" d={pathOf(own.flat())} />
        <path class="miniature-edges" d={pathOf(own.flatMap(outlineOf))} />
      </g>
    );
  });
}
