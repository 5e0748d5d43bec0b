/** Places in space, and how they look from one side of the table. x goes right, y goes back and z goes up. */

import type { Point, Polygon } from "../../geometry/polygons";

export type Vector = readonly [x: number, y: number, z: number];

/** A face of a cube, with the directions in which its picture runs. */
export interface Face {
  out: Vector;
  right: Vector;
  down: Vector;
}

const DEGREE = Math.PI / 180;
/** At exactly 45 degrees, near and far corners would fall on each other and the eye could not tell them apart. */
const SLANT = 35 * DEGREE;
const PITCH = 33 * DEGREE;

export const UP: Vector = [0, 0, 1];
const DOWN: Vector = [0, 0, -1];
const side = (x: number, y: number): Face => ({ out: [x, y, 0], right: [-y, x, 0], down: DOWN });
const FRONT = side(0, -1);
export const SIDES = [FRONT, side(1, 0), side(0, 1), side(-1, 0)];

export function plus([x, y, z]: Vector, [dx, dy, dz]: Vector, times = 1): Vector {
  return [x + dx * times, y + dy * times, z + dz * times];
}

/** A face's corners, clockwise from its top left. A cube is known by its centre. */
export function faceCorners(cube: Vector, { out, right, down }: Face): Vector[] {
  const corner = (across: number, along: number) => plus(plus(plus(cube, out, 0.5), right, across), down, along);
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}

export class Camera {
  readonly top: Face;
  readonly nearSides: Face[];
  readonly farSides: Face[];
  private readonly cos: number;
  private readonly sin: number;

  /** `turns` is how far the board is turned, in quarters and clockwise from above. It need not be whole. */
  constructor(
    readonly turns = 0,
    private readonly middle: Vector = [0, 0, 0],
  ) {
    const angle = SLANT + turns * 90 * DEGREE;
    this.cos = Math.cos(angle);
    this.sin = Math.sin(angle);
    const nearestFirst = [...SIDES].sort((one, other) => this.back(one.out) - this.back(other.out));
    const [front = FRONT] = nearestFirst;
    this.nearSides = nearestFirst.slice(0, 2);
    this.farSides = nearestFirst.slice(2);
    this.top = { out: UP, right: front.right, down: front.out };
  }

  onScreen(place: Vector): Point {
    return this.run(plus(place, this.middle, -1));
  }

  outline(cube: Vector, face: Face): Polygon {
    return faceCorners(cube, face).map((corner) => this.onScreen(corner));
  }

  /** Whatever is nearer is painted later. */
  nearness(place: Vector): number {
    return place[2] * Math.sin(PITCH) - this.back(place) * Math.cos(PITCH);
  }

  /** From 0 to 1. The light comes from the left. */
  shadeOf({ out }: Face): number {
    return (1 + this.run(out)[0]) / 2;
  }

  /** The SVG transform that lays a unit square about the origin onto a face. */
  onto(cube: Vector, { out, right, down }: Face): string {
    const numbers = [...this.run(right), ...this.run(down), ...this.onScreen(plus(cube, out, 0.5))];
    return `matrix(${numbers.map((number) => number.toFixed(3)).join(" ")})`;
  }

  private back([x, y]: Vector): number {
    return y * this.cos - x * this.sin;
  }

  private run(direction: Vector): Point {
    const [x, y, z] = direction;
    return [x * this.cos + y * this.sin, -this.back(direction) * Math.sin(PITCH) - z * Math.cos(PITCH)];
  }
}

/** The faces of a piece that can be seen, furthest first. */
export function outlinesOf(cubes: readonly Vector[], camera: Camera): Polygon[] {
  return [...cubes]
    .sort((one, other) => camera.nearness(one) - camera.nearness(other))
    .flatMap((cube) => [...camera.nearSides, camera.top].map((face) => camera.outline(cube, face)));
}
