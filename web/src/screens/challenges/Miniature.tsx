import { useMemo } from "preact/hooks";
import { type Geometry, polygonsOf } from "../../board/geometry";
import { outlineOf, pathOf, viewBoxOf } from "../../board/polygons";
import { useGeometry } from "../../board/useGeometry";
import type { Challenge } from "./routes";

/** A position in one path for each colour, since dozens of real boards would be slow on a school's laptop. */
export function Miniature({ challenge }: { challenge: Challenge }) {
  const geometry = useGeometry(challenge.variant);
  const picture = useMemo(() => geometry && draw(geometry, challenge), [geometry, challenge]);
  return <span class="miniature">{picture}</span>;
}

function draw(geometry: Geometry, { setup }: Challenge) {
  const rim = pathOf(outlineOf(polygonsOf(geometry.cells)));
  const piecesOf = (colour: number) =>
    setup
      .filter((piece) => piece.colour === colour)
      .map(({ cells }) => pathOf(outlineOf(polygonsOf(geometry.named(cells)))))
      .join("");
  return (
    <svg viewBox={viewBoxOf(geometry.box)} aria-hidden="true">
      <path class="miniature-frame" d={rim} />
      <path class="miniature-floor" d={rim} />
      {[...new Set(setup.map(({ colour }) => colour))].map((colour) => (
        <path key={colour} data-colour={geometry.colourName(colour)} d={piecesOf(colour)} />
      ))}
    </svg>
  );
}
