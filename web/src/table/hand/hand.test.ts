import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PieceView, VariantView } from "../../api/types";
import { Geometry } from "../../board/geometry/geometry";
import type { Point } from "../../board/geometry/polygons";
import { Hand } from "./hand";

const ROW = ["a1", "b1", "c1", "d1"];
// biome-ignore format: a shape reads best on one line
const shapes = [[[0, 0], [1, 0], [1, 1], [0, 1]]];
const cells = ROW.map((name, x) => [name, x, 0, 0]);
const geometry = new Geometry({ tile: "square", shapes, step_x: 1, step_y: 1, cells } as VariantView);
const single = () => ({ orientations: [{ cells: [[0, 0, 0]], turn: 0, flip: 0 }] }) as PieceView;
const centre = (cell: string) => geometry.named([cell])[0]?.centre as Point;

let hand: Hand;
const spot = () => hand.spot.value?.cells[0]?.name;

function sweepOffTheBoard() {
  for (const cell of ["c1", "d1"]) {
    hand.hover(centre(cell));
    vi.advanceTimersByTime(50);
  }
  hand.stopHovering();
}

beforeEach(() => {
  vi.useFakeTimers();
  hand = new Hand(geometry);
  hand.pick({ piece: single(), orientation: 0 });
});
afterEach(() => vi.useRealTimers());

test("where the mouse leaves the board is not a spot to play", () => {
  hand.hover(centre("b1"));
  expect(spot()).toBe("b1");
  sweepOffTheBoard();
  expect(spot()).toBeUndefined();
});

test("a chosen spot outlasts the mouse's trip to Place", () => {
  hand.rest(centre("a1"));
  vi.advanceTimersByTime(5000);
  sweepOffTheBoard();
  expect(spot()).toBe("a1");
});

test("a chosen spot is given up by pointing at another", () => {
  hand.rest(centre("a1"));
  hand.hover(centre("b1"));
  vi.advanceTimersByTime(1000);
  sweepOffTheBoard();
  expect(spot()).toBeUndefined();
});

test("a spot chosen for one piece is not chosen for the next", () => {
  hand.rest(centre("a1"));
  hand.pick({ piece: single(), orientation: 0 });
  expect(spot()).toBeUndefined();
});
