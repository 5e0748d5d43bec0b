import "./scene.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Faults } from "../marks";
import { type Box, boxAround, viewBoxOf } from "../polygons";
import { Base } from "./Base";
import type { Building } from "./building";
import type { CubeGeometry } from "./geometry";
import { blocks, glassCase, type Part } from "./layers";
import { ghostParts, inFrontOf, type Marks, marksInside } from "./marks";
import { Camera, outlinesOf, type Vector } from "./space";
import { useEased } from "./useEased";

const LANDING_MS = 450;

interface Props {
  building: Building;
  label: string;
  turns?: number;
  marks?: Marks;
}

/** The building from one side, in its glass case. */
export function Scene({ building, label, turns = 0, marks = {} }: Props) {
  const { geometry } = building;
  const eased = useEased(turns);
  const landing = useLanding(building.moves.length);
  const box = useMemo(() => boxFor(geometry), [geometry]);
  const camera = useMemo(() => new Camera(eased, geometry.middle), [eased, geometry]);
  // Kept, so that a piece following the mouse draws nothing but itself again.
  const base = useMemo(() => <Base geometry={geometry} camera={camera} />, [geometry, camera]);
  const built = useMemo(
    () => [...blocks(building, camera, landing), ...glassCase(building, camera)],
    [building, camera, landing],
  );
  const { ghost } = marks;
  const tooHigh = geometry.cubesNamed(ghost?.cells ?? []).filter(([x, y, z]) => z >= geometry.limitAt(x, y));
  const faults = tooHigh.length > 0 ? tooHigh : geometry.cubesNamed(marks.faults ?? []);
  return (
    <svg class="cube-scene" viewBox={viewBoxOf(box)} role="img" aria-label={label} data-turns={eased}>
      {base}
      <g>{painted([...built, ...marksInside(building, camera, marks)])}</g>
      {ghost && <g class="ghost-behind">{painted(ghostParts(building, camera, ghost))}</g>}
      <Faults cells={inFrontOf(faults, building, camera)} />
    </svg>
  );
}

function painted(parts: Part[]) {
  return parts.sort((one, other) => one.nearness - other.nearness).map(({ picture }) => picture);
}

/** One box for all four sides, so that the board keeps its size as it turns. */
function boxFor(geometry: CubeGeometry): Box {
  const ends = geometry.cells.flatMap(({ x, y }): Vector[] => [
    [x, y, -0.5],
    [x, y, geometry.limitAt(x, y) - 1],
  ]);
  return boxAround(
    [0, 1, 2, 3].flatMap((turns) => outlinesOf(ends, new Camera(turns, geometry.middle))),
    0.15,
  );
}

/** True for a moment after a piece is added. */
function useLanding(pieces: number): boolean {
  const settled = useRef(pieces);
  const [, redraw] = useState(pieces);
  settled.current = Math.min(settled.current, pieces);
  useEffect(() => {
    const timer = setTimeout(() => {
      settled.current = pieces;
      redraw(performance.now());
    }, LANDING_MS);
    return () => clearTimeout(timer);
  }, [pieces]);
  return pieces > settled.current;
}
