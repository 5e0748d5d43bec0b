/** What is shown in the building besides the pieces that were played. */

import "../marks.css";
import type { Cell } from "../geometry/geometry";
import type { PreviewState } from "../marks";
import { Block } from "./Block";
import type { Building } from "./geometry/building";
import type { Camera } from "./geometry/space";
import { lyingOn, type SceneItem } from "./layers";

export interface Ghost {
  cells: readonly string[];
  colour: number;
  state: PreviewState;
}

export interface Marks {
  /** A piece that has not been played. */
  ghost?: Ghost;
  /** The columns where a piece can make its contact. */
  dots?: readonly Cell[];
  cursor?: Cell;
  faults?: readonly string[];
}

export function marksInside(building: Building, camera: Camera, { ghost, dots, cursor }: Marks): SceneItem[] {
  const dot = <circle class="touch-dot blinking" r="0.23" />;
  const square = <path class="cube-cursor" data-cursor={cursor?.name} d="M-.42 -.42h.84v.84h-.84z" />;
  return [
    ...(dots ?? []).map((column) => lyingOn(building, column, camera, "dot", dot)),
    ...(cursor ? [lyingOn(building, cursor, camera, "cursor", square)] : []),
    ...(ghost ? ghostItems(building, camera, ghost) : []),
  ];
}

export function ghostItems({ geometry }: Building, camera: Camera, { cells, colour, state }: Ghost): SceneItem[] {
  const piece = geometry.cubesNamed(cells);
  return piece.map((at) => ({
    nearness: camera.nearness(at),
    picture: (
      <g key={`ghost ${at}`} class="ghost" data-state={state}>
        <Block at={at} piece={piece} colour={geometry.colourName(colour)} camera={camera} />
      </g>
    ),
  }));
}

/** A cross on each cube that sticks out of the glass case, or else on those that the server named. */
export function CubeFaults({
  building: { geometry },
  camera,
  marks,
}: {
  building: Building;
  camera: Camera;
  marks: Marks;
}) {
  const tooHigh = geometry.cubesNamed(marks.ghost?.cells ?? []).filter(([x, y, z]) => z >= geometry.limitAt(x, y));
  const cubes = tooHigh.length > 0 ? tooHigh : geometry.cubesNamed(marks.faults ?? []);
  return (
    <g>
      {cubes.map((cube) => (
        <g
          key={`${cube}`}
          class="fault"
          data-fault={geometry.nameOf(cube)}
          transform={`translate(${camera.onScreen(cube)})`}
        >
          <circle r="0.32" />
          <path d="M-.13 -.13l.26 .26m0 -.26l-.26 .26" />
        </g>
      ))}
    </g>
  );
}
