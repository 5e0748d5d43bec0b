import { describe, expect, it } from "vitest";
import type { OrientationView, VariantView } from "../../api/types";
import { Geometry, polygonsOf } from "./geometry";
import { outlineOf, type Point } from "./polygons";
import { nearestSpot, type Spot, spotsFor, stepFrom } from "./spots";

const RISE = Math.sqrt(3) / 2;
const SIDE = 6;

function board(shapes: number[][][], step_x: number, step_y: number): Geometry {
  const cells = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
    return [`${"abcdef"[x]}${y + 1}`, x, y, (x + y) % shapes.length];
  });
  return new Geometry({ tile: "square", shapes, step_x, step_y, cells } as VariantView);
}

// biome-ignore format: a shape reads best on one line
const squares = board([[[0, 0], [1, 0], [1, 1], [0, 1]]], 1, 1);
// biome-ignore format: a shape reads best on one line
const triangles = board([[[0, 0], [1, 0], [0.5, RISE]], [[0, RISE], [1, RISE], [0.5, 0]]], 0.5, RISE);

const shape = (...cells: OrientationView["cells"]): OrientationView => ({ cells, turn: 0, flip: 0 });
const lying = shape([0, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 0], [4, 0, 0]);
const standing = shape([0, 0, 0], [0, 1, 0], [0, 2, 0], [0, 3, 0], [0, 4, 0]);
const names = (spot: Spot | undefined) => spot?.cells.map((cell) => cell.name).join(" ");

function aim(geometry: Geometry, orientation: OrientationView, cell: string): Spot {
  const spot = nearestSpot(spotsFor(geometry, orientation), geometry.named([cell])[0]?.centre as Point);
  return spot as Spot;
}

describe("a held piece", () => {
  it("hangs from its middle cell, and is known by its first", () => {
    const spot = aim(squares, lying, "d2");
    expect(names(spot)).toBe("b2 c2 d2 e2 f2");
    expect(squares.cells[spot.handle]?.name).toBe("b2");
  });

  it("is nudged in at the edge, whichever way it is turned", () => {
    expect(names(aim(squares, lying, "a6"))).toBe("a6 b6 c6 d6 e6");
    expect(names(aim(squares, standing, "a6"))).toBe("a2 a3 a4 a5 a6");
  });

  it("lies only on triangles that point its way", () => {
    const spots = spotsFor(triangles, shape([0, 0, 0], [1, 0, 1]));
    expect(spots).toHaveLength(15);
    expect(new Set(spots.map((spot) => spot.cells.map((cell) => cell.kind).join()))).toEqual(new Set(["0,1"]));
  });
});

describe("an arrow key", () => {
  it("moves a piece one square, and not past the edge", () => {
    const spots = spotsFor(squares, lying);
    const start = aim(squares, lying, "c1");
    expect(names(stepFrom(spots, start, [0, -1]))).toBe("a2 b2 c2 d2 e2");
    expect(names(stepFrom(spots, start, [1, 0]))).toBe("b1 c1 d1 e1 f1");
    expect(stepFrom(spots, start, [-1, 0])).toBe(start);
    expect(stepFrom(spots, start, [0, 1])).toBe(start);
  });

  it("can reach every spot on triangles", () => {
    const spots = spotsFor(triangles, shape([0, 0, 0]));
    const reached = new Set(spots.slice(0, 1));
    for (const spot of reached) {
      for (const sign of [-1, 1]) {
        reached.add(stepFrom(spots, spot, [sign, 0])).add(stepFrom(spots, spot, [0, sign]));
      }
    }
    expect(reached.size).toBe(spots.length);
  });
});

it("outlines a piece without the edges inside it", () => {
  expect(outlineOf(polygonsOf(squares.named(["a1", "b1", "a2"])))).toHaveLength(8);
  expect(outlineOf(polygonsOf(triangles.named(["b1", "c1", "d1", "b2", "c2", "d2"])))).toHaveLength(6);
});
