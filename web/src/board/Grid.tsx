import { type Geometry, polygonsOf } from "./geometry/geometry";
import { boxAround, cornersOf, outlineOf, pathOf } from "./geometry/polygons";
import { junctionsOf } from "./geometry/tiles";

/** Room between the outermost lines and the frame. */
const LINES_MARGIN = 0.15;

/** The empty board. */
export function Grid({ geometry }: { geometry: Geometry }) {
  return geometry.variant.tile === "line" ? <Lines geometry={geometry} /> : <Tiles geometry={geometry} />;
}

function Tiles({ geometry }: { geometry: Geometry }) {
  const centre = polygonsOf(geometry.named(geometry.variant.centre));
  return (
    <g>
      <Frame rim={pathOf(outlineOf(polygonsOf(geometry.cells)))} />
      <g class="board-cells">
        {geometry.tiles.map(({ name, cells, polygon }) => (
          <path key={name} data-cell={cells.map((cell) => cell.name).join(" ")} d={pathOf([polygon])} />
        ))}
      </g>
      {centre.length > 0 && <path class="board-centre" d={pathOf(centre)} />}
      {centre.length > 0 && <path class="board-centre-edge" d={pathOf(outlineOf(centre))} />}
    </g>
  );
}

function Lines({ geometry }: { geometry: Geometry }) {
  const rim = pathOf([cornersOf(boxAround(polygonsOf(geometry.cells), LINES_MARGIN))]);
  const junctions = geometry.cells.flatMap(({ polygon }) => junctionsOf(polygon));
  const dots = new Set(junctions.map((junction) => pathOf([[junction, junction]])));
  return (
    <g>
      <Frame rim={rim} />
      <path class="board-paper" d={rim} />
      <g class="board-lines">
        {geometry.cells.map(({ name, polygon }) => (
          <path key={name} data-cell={name} d={`${pathOf([junctionsOf(polygon)])}Z`} />
        ))}
      </g>
      <path class="board-junctions" d={[...dots].join("")} />
    </g>
  );
}

function Frame({ rim }: { rim: string }) {
  return (
    <>
      <path class="board-frame" d={rim} />
      <path class="board-rim" d={rim} />
    </>
  );
}
