import { expect, it } from "vitest";
import { nextTimeAt } from "./bell";

it("rings later today, in the teacher's time zone", () => {
  expect(nextTimeAt("14:35", new Date(2030, 2, 4, 13, 50, 20))).toEqual(new Date(2030, 2, 4, 14, 35));
});

it("rings tomorrow when today's time has passed", () => {
  expect(nextTimeAt("00:10", new Date(2030, 11, 31, 23, 40))).toEqual(new Date(2031, 0, 1, 0, 10));
});
