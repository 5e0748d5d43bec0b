import { expect, it } from "vitest";
import { shelve } from "./shelves";

const ROUNDING = 1e-6;
const pieces = Array.from({ length: 21 }, (_, index) => ({
  width: 1 + (index % 5),
  height: 1 + Math.floor(index / 8),
}));

it.each([
  { width: 390, height: 360 },
  { width: 360, height: 130 },
  { width: 80, height: 44 },
  { width: 60, height: 900 },
])("fits every piece into $width by $height, none on another", (box) => {
  const { scale, places } = shelve(pieces, box);
  expect(places.map((place) => place.item)).toEqual(pieces);
  places.forEach(({ item, left, top, width, height }, index) => {
    expect(Math.min(width - item.width * scale, height - item.height * scale)).toBeGreaterThan(-ROUNDING);
    expect(Math.min(box.width - left - width, box.height - top - height)).toBeGreaterThan(-ROUNDING);
    const next = places[index + 1];
    expect(!next || next.left > left + width - ROUNDING || next.top > top + height - ROUNDING).toBe(true);
  });
});

it("lays nothing out in a box that hasn't been measured yet", () => {
  expect(shelve(pieces, { width: 0, height: 0 }).places).toEqual([]);
});
