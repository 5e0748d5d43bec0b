import { pathOf } from "../polygons";
import type { CubeGeometry } from "./geometry";
import type { Camera } from "./space";

const THICKNESS = 0.4;

/** The slab that everything stands on. */
export function Base({ geometry, camera }: { geometry: CubeGeometry; camera: Camera }) {
  const sides = geometry.cells.flatMap(({ x, y }) =>
    camera.nearSides.map((face) => camera.outline([x, y, -(1 + THICKNESS) / 2], { ...face, down: [0, 0, -THICKNESS] })),
  );
  return (
    <g>
      <path class="base-side" d={pathOf(sides)} />
      {geometry.cells.map(({ name, x, y }) => (
        <path key={name} class="base-tile" data-column={name} d={pathOf([camera.outline([x, y, -1], camera.top)])} />
      ))}
    </g>
  );
}
