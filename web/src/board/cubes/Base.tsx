import { pathOf } from "../polygons";
import type { CubeGeometry } from "./geometry";
import { type Camera, plus, type Vector } from "./space";

const THICKNESS = 0.4;

/** The slab that everything stands on. A higher limit makes a darker square. */
export function Base({ geometry, camera }: { geometry: CubeGeometry; camera: Camera }) {
  const limits = geometry.cells.map(({ x, y }) => geometry.limitAt(x, y));
  const [lowest, highest] = [Math.min(...limits), Math.max(...limits)];
  const tiles = geometry.cells.map(({ name, x, y }) => {
    const at: Vector = [x, y, -1];
    return { name, at, depth: (geometry.limitAt(x, y) - lowest) / Math.max(1, highest - lowest) };
  });
  const sides = tiles.flatMap(({ at }) =>
    camera.nearSides.map((face) =>
      camera.outline(plus(at, face.down, (THICKNESS - 1) / 2), { ...face, down: [0, 0, -THICKNESS] }),
    ),
  );
  return (
    <g>
      <path class="base-side" d={pathOf(sides)} />
      {tiles.map(({ name, at, depth }) => (
        <path
          key={name}
          class="base-tile"
          data-column={name}
          style={{ "--depth": `${Math.round(100 * depth)}%` }}
          d={pathOf([camera.outline(at, camera.top)])}
        />
      ))}
    </g>
  );
}
