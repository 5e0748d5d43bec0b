/** The items that make up the side view. They are painted in order of nearness, the nearest last. */

import type { VNode } from "preact";
import type { Cell } from "../geometry/geometry";
import { type Edge, pathOf } from "../geometry/polygons";
import { Block } from "./Block";
import type { Building } from "./geometry/building";
import type { CubeGeometry } from "./geometry/geometry";
import { type Camera, type Face, faceCorners, plus, SIDES, UP, type Vector } from "./geometry/space";

export interface SceneItem {
  nearness: number;
  picture: VNode;
}

/** Added to an item's nearness, to paint it just before or after the cube in the same place. */
const NUDGE = 0.01;

export function blocks(building: Building, camera: Camera, landing: boolean): SceneItem[] {
  const { geometry, moves } = building;
  const last = moves[moves.length - 1];
  // Faces next to a piece that is still falling are visible, so they must be drawn.
  const filled = (place: Vector) => ![undefined, landing && last].includes(building.cubeAt(place)?.move);
  const lastClass = landing ? "last-cube dropping" : "last-cube";
  return building.cubes.map(({ at, move }) => {
    const [x, y] = at;
    // Pointing at a cube's side aims at the column next to that side.
    const columnFor = ({ out: [dx, dy] }: Face) => (geometry.at(x + dx, y + dy) ?? geometry.at(x, y))?.name;
    const piece = geometry.cubesNamed(move.cells);
    const picture = (
      <g key={`cube ${at}`} class={move === last ? lastClass : undefined}>
        <Block colour={geometry.colourName(move.colour)} {...{ at, piece, camera, filled, columnFor }} />
      </g>
    );
    return { nearness: camera.nearness(at), picture };
  });
}

/** The space that may still be built in, as a glass case: panes at the back, and a tinted roof. */
export function glassCase(building: Building, camera: Camera): SceneItem[] {
  const { geometry } = building;
  return geometry.cells.flatMap((column) => {
    const levels = [...Array(geometry.limitAt(column.x, column.y)).keys()].slice(building.heightOf(column));
    return levels.flatMap((z) => glassAround(geometry, [column.x, column.y, z], camera));
  });
}

function glassAround(geometry: CubeGeometry, at: Vector, camera: Camera): SceneItem[] {
  const isOpen = (place: Vector) => place[2] < geometry.limitAt(place[0], place[1]);
  const isFar = (face: Face) => camera.farSides.includes(face);
  const isRim = ({ out }: Face) => !geometry.at(at[0] + out[0], at[1] + out[1]);
  // The far side of a pyramid is seen almost edge on, where its steps would only be a tangle of lines.
  const outer = SIDES.filter((face) => !isOpen(plus(at, face.out)) && (isRim(face) || !isFar(face)));
  const underRoof = !isOpen(plus(at, UP));
  const panes = outer.filter(isFar).map((face) => camera.outline(at, face));
  const eaves = underRoof ? outer.map((face) => edgeOf(at, face, 0, camera)) : [];
  const posts = outer.filter(({ right }) => !isOpen(plus(at, right))).map((face) => edgeOf(at, face, 1, camera));
  const picture = (
    <g key={`glass ${at}`} class="glass-case">
      <path class="glass-pane" d={pathOf(panes)} />
      {underRoof && <path class="glass-roof" d={pathOf([camera.outline(at, camera.top)])} />}
      <path class="glass-edge" d={pathOf([...eaves, ...posts])} />
    </g>
  );
  return outer.length > 0 || underRoof ? [{ nearness: camera.nearness(at) - NUDGE, picture }] : [];
}

/** A side's top edge is number 0, and its right one number 1. */
function edgeOf(at: Vector, face: Face, number: 0 | 1, camera: Camera): Edge {
  const [from = at, to = at] = faceCorners(at, face).slice(number);
  return [camera.onScreen(from), camera.onScreen(to)];
}

/** Something that lies flat on top of a column, drawn in a unit square about the origin. */
export function lyingOn(building: Building, column: Cell, camera: Camera, name: string, mark: VNode): SceneItem {
  const under: Vector = [column.x, column.y, building.heightOf(column) - 1];
  const picture = (
    <g key={`${name} ${column.name}`} class="lying" transform={camera.onto(under, camera.top)}>
      {mark}
    </g>
  );
  return { nearness: camera.nearness(under) + NUDGE, picture };
}
