import "../board.css";
import "./scene.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { viewBoxOf } from "../geometry/polygons";
import { Base } from "./Base";
import type { Building } from "./geometry/building";
import { Camera } from "./geometry/space";
import { blocks, glassCase, type SceneItem } from "./layers";
import { CubeFaults, ghostItems, type Marks, marksInside } from "./marks";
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
  const camera = useMemo(() => new Camera(eased, geometry.middle), [eased, geometry]);
  // Memoised, so that moving the piece in hand doesn't redraw the rest.
  const base = useMemo(() => <Base geometry={geometry} camera={camera} />, [geometry, camera]);
  const built = useMemo(
    () => [...blocks(building, camera, landing), ...glassCase(building, camera)],
    [building, camera, landing],
  );
  const { ghost } = marks;
  return (
    <svg
      class="board-layer cube-scene"
      viewBox={viewBoxOf(geometry.sceneBox)}
      role="img"
      aria-label={label}
      data-turns={eased}
    >
      {base}
      <g>{painted([...built, ...marksInside(building, camera, marks)])}</g>
      {ghost && <g class="ghost-behind">{painted(ghostItems(building, camera, ghost))}</g>}
      <CubeFaults building={building} camera={camera} marks={marks} />
    </svg>
  );
}

function painted(parts: SceneItem[]) {
  return parts.sort((one, other) => one.nearness - other.nearness).map(({ picture }) => picture);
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
