import { useMemo } from "preact/hooks";
import { type Geometry, polygonsOf } from "../board/geometry/geometry";
import { outlineOf, pathOf, viewBoxOf } from "../board/geometry/polygons";
import { useGeometry } from "../board/geometry/useGeometry";
import type { Challenge } from "./endpoints";

/** A position in two paths for each colour, since dozens of real boards would be slow on a school's laptop. */
export function Miniature({ challenge }: { challenge: Challenge }) {
  const geometry = useGeometry(challenge.variant);
  const picture = useMemo(() => geometry && draw(geometry, challenge), [geometry, challenge]);
  return <span class="miniature">{picture}</span>;
}

function draw(geometry: Geometry, { setup }: Challenge) {
  const floor = polygonsOf(geometry.cells);
  const colours = [...new Set(setup.map(({ colour }) => colour))];
  return (
    <svg viewBox={viewBoxOf(geometry.box)} aria-hidden="true">
      <path class="miniature-frame" d={pathOf(outlineOf(floor))} />
      <path class="miniature-floor" d={pathOf(floor)} />
      {colours.map((colour) => {
        const own = setup.filter((piece) => piece.colour === colour);
        const pieces = own.map(({ cells }) => polygonsOf(geometry.named(cells)));
        return (
          <g key={colour} data-colour={geometry.colourName(colour)}>
            <path class="miniature-pieces" d={pathOf(pieces.flat())} />
            <path class="miniature-edges" d={pathOf(pieces.flatMap(outlineOf))} />
          </g>
        );
      })}
    </svg>
  );
}
