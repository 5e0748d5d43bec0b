import { describe, expect, it } from "vitest";
import type { OrientationView, PlacementsView, VariantView } from "../../api/types";
import { dottedCells } from "../../table/hand/dots";
import { cellsInWords, sizeInWords } from "../words";
import { Geometry, polygonsOf } from "./geometry";
import { boxAround, outlineOf } from "./polygons";
import { cellSpots, type Spot, spotsFor, stepFrom } from "./spots";
import { openStarts } from "./starts";
import { tilesOf } from "./tiles";
import { turnedTowards } from "./turning";

function board(side: number, kindAt: (x: number, y: number) => number | undefined, variant: object): Geometry {
  const cells = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)] as const)
    .map(([x, y]) => [`${"abcdefghijkl"[x]}${y + 1}`, x, y, kindAt(x, y)])
    .filter(([, , , kind]) => kind !== undefined);
  return new Geometry({ cells, ...variant } as VariantView);
}

const shape = (...cells: OrientationView["cells"]): OrientationView => ({ cells, turn: 0, flip: 0 });
const wholeGem = shape([0, 0, 1], [1, 0, 2], [0, 1, 3], [1, 1, 0]);
const halfGem = shape([0, 0, 1], [1, 0, 2]);
const fourWays = [1, 2, 3, 0].map((turn) => ({ ...wholeGem, turn }));

// biome-ignore format: a shape reads best on one line
const gems = board(12, (x, y) => (x + 2 * y) % 4, {
  tile: "gem", cells_per_tile: 4, step_x: 0.5, step_y: 1,
  shapes: [[[0, 0], [1, 0], [0, 1]], [[0.5, 1], [-0.5, 1], [0.5, 0]], [[0, 1], [0, 0], [1, 1]], [[0.5, 0], [0.5, 1], [-0.5, 0]]],
  pieces: [{ name: "whole", orientations: fourWays }, { name: "half", orientations: [halfGem] }],
});
// biome-ignore format: a shape reads best on one line
const lying = [[-0.5, 0], [-0.35, -0.15], [0.35, -0.15], [0.5, 0], [0.35, 0.15], [-0.35, 0.15]] as const;
// biome-ignore format: as above
const lines = board(7, (x, y) => (x % 2 === y % 2 ? undefined : y % 2), {
  tile: "line", cells_per_tile: 1, step_x: 0.5, step_y: 0.5,
  shapes: [lying, lying.map(([u, v]) => [-v, u])], starts: [["c2", "b3", "d3", "c4"], ["e4", "d5", "f5", "e6"]],
});

const tilesOn = (geometry: Geometry, names: string) => tilesOf(polygonsOf(geometry.named(names.split(" "))));

function reachedByArrows(spots: Spot[]): number {
  const reached = new Set(spots.slice(0, 1));
  for (const spot of reached) {
    for (const sign of [-1, 1]) {
      reached.add(stepFrom(spots, spot, [sign, 0])).add(stepFrom(spots, spot, [0, sign]));
    }
  }
  return reached.size;
}

describe("quarters", () => {
  it("are drawn, counted and named as gems and halves", () => {
    const names = "b1 c1 d1 e1 b2 c2";
    expect(tilesOn(gems, names).map((tile) => tile.length)).toEqual([4, 3]);
    expect(sizeInWords(gems, 6)).toBe("1 gem and a half");
    expect(cellsInWords(gems.named(["b1", "c1", "b2", "c2", "d2", "e2"]))).toBe("b1, half of d2");
  });

  it("get a dot where a whole gem fits, and where only a half does once that piece is in hand", () => {
    const handleOn = (name: string) => gems.named([name]).map((cell) => cell.index);
    const handles = { whole: [handleOn("b1")], half: [handleOn("f1")] };
    const placements = { touch_points: ["b1", "f1"], handles } as unknown as PlacementsView;
    const dots = (held?: number) =>
      dottedCells(gems, placements, gems.variant.pieces[held ?? -1]).map(({ name }) => name);
    expect(dots()).toEqual(["b1", "c1", "b2", "c2"]);
    expect(dots(1)).toEqual(["b1", "c1", "b2", "c2", "f1"]);
  });
});

describe("a line", () => {
  it("runs unbroken through its own junctions, and stops short of those at its ends", () => {
    const straight = tilesOn(lines, "b3 d3");
    expect(outlineOf(straight)).toHaveLength(straight.flat().length - 4);
    expect(boxAround(straight).width).toBeCloseTo(1.7 * lines.zoom);
  });

  it("starts from one mark, which goes with the colour's first piece", () => {
    expect(openStarts(lines, []).map(({ cells }) => cells.length)).toEqual([4, 4]);
    expect(openStarts(lines, [{ colour: 1, cells: ["b3"] }]).map(({ colours }) => colours)).toEqual([[2]]);
  });

  it("marks the start that is left when a colour begins on the other's", () => {
    expect(openStarts(lines, [{ colour: 1, cells: ["d5"] }])).toEqual([{ ...openStarts(lines, [])[0], colours: [2] }]);
  });
});

it.each([
  ["a gem", spotsFor(gems, wholeGem)],
  ["a gem on a turned board", spotsFor(turnedTowards(gems, "a12"), wholeGem)],
  ["the cursor on gems", cellSpots(gems)],
  ["a line", spotsFor(lines, shape([0, 0, 0]))],
  ["the cursor on lines", cellSpots(lines)],
])("the arrow keys take %s everywhere", (_, spots) => {
  expect(spots.length).toBeGreaterThan(10);
  expect(reachedByArrows(spots)).toBe(spots.length);
});
