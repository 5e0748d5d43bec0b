import type { CubeVariantView, OrientationView } from "../../../api/types";
import { type Cell, Geometry, type Pose } from "../../geometry/geometry";
import { type Box, boxAround, distance, type Polygon } from "../../geometry/polygons";
import { fromAbove } from "./fromAbove";
import { Camera, outlinesOf, plus, type Vector } from "./space";

/**
 * Where the cubes of Blokus 3D can be. As a flat geometry it is the view from above, whose cells are the columns, so
 * that whatever marks a flat board can mark this one. An orientation's cells are [dx, dy, dz].
 */
export class CubeGeometry extends Geometry {
  readonly middle: Vector;
  /** Holds the view from any of the four sides, so that the board keeps its size as it turns. */
  readonly sceneBox: Box;
  private readonly limits: Map<string, number>;
  private readonly indexes: Map<string, number>;

  constructor(private readonly view: CubeVariantView) {
    super(fromAbove(view));
    this.middle = [(this.variant.width - 1) / 2, (this.variant.height - 1) / 2, 0];
    this.limits = new Map(view.columns.map(([name, , , limit]) => [name, limit]));
    this.indexes = new Map(view.cells.map(([name], index) => [name, index]));
    const ends = view.columns.flatMap(([, x, y, limit]) => [-0.5, limit - 1].map((z): Vector => [x, y, z]));
    const sides = [0, 1, 2, 3].flatMap((turns) => outlinesOf(ends, new Camera(turns, this.middle)));
    this.sceneBox = boxAround(sides, 0.15);
  }

  /** How many cubes high a column may be built. It is 0 off the board. */
  limitAt(x: number, y: number): number {
    return this.limits.get(this.at(x, y)?.name ?? "") ?? 0;
  }

  /**
   * The columns that these cubes are in. Each is named after its cubes, so that a screen reader reads the cubes out.
   */
  override named(names: readonly string[]): Cell[] {
    return super.named([...new Set(names.map(columnOf))]).map((column) => {
      const name = names.filter((each) => columnOf(each) === column.name).join(" ");
      return { ...column, name, tile: { ...column.tile, name } };
    });
  }

  /** Cubes above a column's limit have names and places too, so that a piece can be shown sticking out. */
  nameOf([x, y, z]: Vector): string {
    return `${this.at(x, y)?.name}.${z + 1}`;
  }

  cubesNamed(names: readonly string[]): Vector[] {
    return names.flatMap((name) =>
      this.named([name]).map(({ x, y }): Vector => [x, y, Number(name.split(".")[1]) - 1]),
    );
  }

  /** The number by which the server lists a place for a cube, or -1. */
  indexOf(name: string): number {
    return this.indexes.get(name) ?? -1;
  }

  override shapeOf(orientation: OrientationView): Polygon[] {
    return outlinesOf(orientation.cells, new Camera());
  }

  /** A cost for choosing how a piece lies in the tray: the lowest pose wins, then the one whose cubes overlap least. */
  awkwardness({ cells }: OrientationView): number {
    const camera = new Camera();
    const middles = cells.map((cube) => camera.onScreen(cube));
    const overlaps = middles.flatMap((one) => middles.map((other) => Math.max(0, 1 - distance(one, other)) ** 2));
    return cells.reduce((sum, [, , z]) => sum + z, 0) + overlaps.reduce((sum, overlap) => sum + overlap) / 2;
  }

  poseOn(names: readonly string[]): Pose | undefined {
    const inOrder = [...names].sort((one, other) => this.indexOf(one) - this.indexOf(other));
    const cubes = this.cubesNamed(inOrder);
    const shape = cubes.map((cube) => plus(cube, cubes[0] ?? cube, -1)).join(" ");
    const handle = this.indexOf(inOrder[0] ?? "");
    return this.variant.pieces
      .map((piece) => ({
        piece,
        handle,
        orientation: piece.orientations.findIndex(({ cells }) => cells.join(" ") === shape),
      }))
      .find(({ orientation }) => orientation >= 0);
  }

  /** The same pieces on a small board, for a picture. `limits` is by row from the front, and then by column. */
  withLimits(limits: readonly (readonly number[])[]): CubeGeometry {
    const columns = limits.flatMap((row, y) =>
      row.map((limit, x): [string, number, number, number] => [`${"abcdefgh"[x]}${y + 1}`, x, y, limit]),
    );
    return new CubeGeometry({ ...this.view, columns });
  }
}

function columnOf(cube: string): string {
  return cube.split(".")[0] ?? "";
}
