import "./miniature.css";
import { useMemo } from "preact/hooks";
import type { MoveView } from "../api/types";
import { type Geometry, polygonsOf } from "./geometry/geometry";
import { cornersOf, outlineOf, pathOf, viewBoxOf } from "./geometry/polygons";
import { useGeometry } from "./geometry/useGeometry";
import { Stars } from "./marks";

interface Props {
  variant: string;
  pieces: readonly MoveView[];
  /** One more piece, which stands out from the rest. */
  chosen?: MoveView;
  stars?: readonly string[];
}

/** A position in two paths for each colour, since dozens of real boards would be slow on a school's laptop. */
export function Miniature({ variant, pieces, chosen, stars }: Props) {
  const geometry = useGeometry(variant);
  const floor = useMemo(() => geometry && drawFloor(geometry), [geometry]);
  const placed = useMemo(() => geometry && drawPieces(geometry, pieces), [geometry, pieces]);
  return (
    <span class="miniature">
      {geometry && (
        <svg viewBox={viewBoxOf(geometry.box)} aria-hidden="true">
          {floor}
          <g opacity={chosen ? 0.25 : 1}>{placed}</g>
          {chosen && <g class="miniature-chosen">{drawPieces(geometry, [chosen])}</g>}
          {stars && <Stars cells={geometry.named(stars)} />}
        </svg>
      )}
    </span>
  );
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
