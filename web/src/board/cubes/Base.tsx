import { pathOf } from "../geometry/polygons";
import type { CubeGeometry } from "./geometry/geometry";
import type { Camera } from "./geometry/space";

const THICKNESS = 0.4;

/** The slab that everything stands on. Where the height limits differ, each square says its own. */
export function Base({ geometry, camera }: { geometry: CubeGeometry; camera: Camera }) {
  const uneven = new Set(geometry.cells.map(({ x, y }) => geometry.limitAt(x, y))).size > 1;
  const sides = geometry.cells.flatMap(({ x, y }) =>
    camera.nearSides
      .filter(({ out: [dx, dy] }) => !geometry.at(x + dx, y + dy))
      .map((face) => camera.outline([x, y, -(1 + THICKNESS) / 2], { ...face, down: [0, 0, -THICKNESS] })),
  );
  return (
    <g>
      <path class="base-side" d={pathOf(sides)} />
      {geometry.cells.map(({ name, x, y }) => (
        <g key={name} transform={camera.onto([x, y, -1], camera.top)}>
          <path class="base-tile" data-column={name} d="M-.5 -.5h1v1h-1z" />
          {uneven && <text class="base-limit">{geometry.limitAt(x, y)}</text>}
        </g>
      ))}
    </g>
  );
}
