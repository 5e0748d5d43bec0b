/** What is shown in the building besides the pieces that were played. */

import "../marks.css";
import type { Cell } from "../geometry";
import type { PreviewState } from "../marks";
import { Block } from "./Block";
import type { Building } from "./building";
import { lyingOn, type Part } from "./layers";
import type { Camera, Vector } from "./space";

export interface Ghost {
  cells: readonly string[];
  colour: number;
  state: PreviewState;
}

export interface Marks {
  /** A piece that has not been played. */
  ghost?: Ghost;
  dots?: { columns: readonly Cell[]; colour: number };
  cursor?: Cell;
  faults?: readonly string[];
}

export function marksInside(building: Building, camera: Camera, { ghost, dots, cursor }: Marks): Part[] {
  const { geometry } = building;
  const dot = <circle class="touch-dot blinking" r="0.23" data-colour={geometry.colourName(dots?.colour ?? 0)} />;
  const square = <path class="cube-cursor" data-cursor={cursor?.name} d="M-.42 -.42h.84v.84h-.84z" />;
  return [
    ...(dots?.columns ?? []).map((column) => lyingOn(building, column, camera, "dot", dot)),
    ...(cursor ? [lyingOn(building, cursor, camera, "cursor", square)] : []),
    ...(ghost ? ghostParts(building, camera, ghost) : []),
  ];
}

export function ghostParts({ geometry }: Building, camera: Camera, { cells, colour, state }: Ghost): Part[] {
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

/** Stand-ins for flat cells at the middles of some cubes, so that the flat boards' marks can go on them. */
export function inFrontOf(cubes: readonly Vector[], { geometry }: Building, camera: Camera): Cell[] {
  return geometry.cells.flatMap((column) =>
    cubes
      .filter(([x, y]) => x === column.x && y === column.y)
      .map((cube) => {
        const [u, v] = camera.onScreen(cube);
        const polygon = [
          [u - 0.4, v - 0.4],
          [u + 0.4, v - 0.4],
          [u + 0.4, v + 0.4],
          [u - 0.4, v + 0.4],
        ] as const;
        return { ...column, name: geometry.nameOf(cube), centre: [u, v] as const, polygon };
      }),
  );
}
