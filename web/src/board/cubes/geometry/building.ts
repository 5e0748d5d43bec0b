import type { MoveView } from "../../../api/types";
import type { Cell } from "../../geometry/geometry";
import type { CubeGeometry } from "./geometry";
import type { Vector } from "./space";

export interface BuiltCube {
  at: Vector;
  move: MoveView;
}

/** The cubes that some moves have put on a board. */
export class Building {
  readonly cubes: BuiltCube[];
  private readonly byPlace: Map<string, BuiltCube>;
  private readonly tops: Map<string, BuiltCube>;

  constructor(
    readonly geometry: CubeGeometry,
    readonly moves: readonly MoveView[],
  ) {
    this.cubes = moves
      .flatMap((move) => geometry.cubesNamed(move.cells).map((at) => ({ at, move })))
      .sort((one, other) => one.at[2] - other.at[2]);
    this.byPlace = new Map(this.cubes.map((cube) => [cube.at.join(), cube]));
    this.tops = new Map(this.cubes.map((cube) => [`${cube.at[0]},${cube.at[1]}`, cube]));
  }

  cubeAt(place: Vector): BuiltCube | undefined {
    return this.byPlace.get(place.join());
  }

  topOf({ x, y }: Pick<Cell, "x" | "y">): BuiltCube | undefined {
    return this.tops.get(`${x},${y}`);
  }

  heightOf(column: Pick<Cell, "x" | "y">): number {
    return (this.topOf(column)?.at[2] ?? -1) + 1;
  }

  roomAbove(column: Cell): number {
    return this.geometry.limitAt(column.x, column.y) - this.heightOf(column);
  }

  /** How many cubes of a colour are seen from above. */
  showing(colour: number): number {
    return [...this.tops.values()].filter(({ move }) => move.colour === colour).length;
  }

  /** Where a piece comes to rest when it is let go with its handle over a column. */
  drop(shape: readonly Vector[], { x, y }: Cell): Vector[] {
    const z = Math.max(...shape.map(([dx, dy, dz]) => this.heightOf({ x: x + dx, y: y + dy }) - dz));
    return shape.map(([dx, dy, dz]) => [x + dx, y + dy, z + dz]);
  }
}
