import { expect, it } from "vitest";
import { topOf } from "./top";

function shown(count: number, points = (index: number) => count - index): number {
  const lines = Array.from({ length: count }, (_, index) => ({
    player_id: String(index),
    place: index + 1,
    points: points(index),
  }));
  return topOf(lines, count).length;
}

it("never shows the bottom of the list, however short it is", () => {
  expect([2, 3, 4, 9, 12, 20, 256].map((count) => shown(count))).toEqual([1, 2, 3, 5, 6, 10, 10]);
});

it("leaves out those who have no points", () => {
  expect(shown(30, (index) => (index < 4 ? 1 : 0))).toBe(4);
});
