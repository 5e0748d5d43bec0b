import { signal } from "@preact/signals";
import type { OrientationView } from "../../api/types";
import { Building } from "../../board/cubes/geometry/building";
import type { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Cell } from "../../board/geometry/geometry";
import { centreOf, distance, minBy, type Point, rotated } from "../../board/geometry/polygons";
import type { Spot } from "../../board/geometry/spots";
import { Hand } from "../hand/hand";

/** A solid piece in hand. It is moved about over the columns, and is shown where it would land. */
export class CubeHand extends Hand {
  /** How far the player has turned the board, in quarters and clockwise. */
  readonly turns = signal(0);
  readonly building;

  constructor(override readonly geometry: CubeGeometry) {
    super(geometry);
    this.building = signal(new Building(geometry, []));
  }

  protected override spotsOf({ cells: shape }: OrientationView): Spot[] {
    const { geometry } = this;
    const columns = shape.map(([dx, dy]): Point => [dx, dy]);
    const [gripX, gripY] = minBy(columns, (column) => distance(column, centreOf(columns))) ?? [0, 0];
    return geometry.cells.flatMap((handle) => {
      const grip = geometry.at(handle.x + gripX, handle.y + gripY);
      if (!grip || !shape.every(([dx, dy]) => geometry.at(handle.x + dx, handle.y + dy))) {
        return [];
      }
      const names = this.building.value.drop(shape, handle).map((cube) => geometry.nameOf(cube));
      const cells = names.flatMap((name) => geometry.named([name]));
      return [{ cells, handle: geometry.indexOf(names[0] ?? ""), grip: grip.centre }];
    });
  }

  /** Where to hold the piece so that it covers this column, preferring a place where it fits. */
  gripOver({ x, y, centre }: Cell, fitting: readonly number[]): Point {
    const near = this.spots.value.filter(
      ({ handle, cells }) => fitting.includes(handle) && cells.some((cell) => cell.x === x && cell.y === y),
    );
    return minBy(near, ({ grip }) => distance(grip, centre))?.grip ?? centre;
  }

  tipTo(orientation: number): void {
    this.held.value &&= { ...this.held.value, orientation };
  }

  override step(direction: Point): void {
    super.step(this.onBoard(direction));
  }

  override explore(direction: Point, start: Point): void {
    super.explore(this.onBoard(direction), start);
  }

  /** An arrow key means a direction on the screen, however the board is turned. */
  private onBoard(direction: Point): Point {
    return rotated(direction, (-this.turns.value * Math.PI) / 2);
  }
}
