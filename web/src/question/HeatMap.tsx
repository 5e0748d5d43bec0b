import "./heatMap.css";
import { byTile, type Geometry, type Tile } from "../board/geometry/geometry";
import { pathOf, reachOf } from "../board/geometry/polygons";
import type { Question } from "./endpoints";

const PALEST = 0.12;
const SMALLEST_NUMBER = 0.5;

/** The more answers cover a tile, the darker it is. Each has its number too, so that nothing depends on the shade. */
export function HeatMap({ geometry, groups }: { geometry: Geometry; groups: Question["groups"] }) {
  const counts = new Map<Tile, number>();
  for (const { cells, count } of groups) {
    for (const [tile] of byTile(geometry.named(cells))) {
      counts.set(tile, (counts.get(tile) ?? 0) + count);
    }
  }
  const most = Math.max(...counts.values());
  return (
    <g class="heat-map">
      <g>
        {[...counts].map(([{ name, polygon }, count]) => (
          <path key={name} d={pathOf([polygon])} fill-opacity={PALEST + ((1 - PALEST) * count) / most} />
        ))}
      </g>
      <g>
        {[...counts].map(([{ name, polygon, centre }, count]) => (
          <text
            key={name}
            x={centre[0]}
            y={centre[1]}
            dy="0.35em"
            font-size={Math.max(SMALLEST_NUMBER, 1.2 * reachOf(polygon))}
            data-heat={name}
          >
            {count}
          </text>
        ))}
      </g>
    </g>
  );
}
