import { expect, it } from "vitest";
import { dateIn, resultIn } from "./result";

it.each([
  ["W+R", { kind: "resigned", winner: 1 }],
  [" b+Resign", { kind: "resigned", winner: 0 }],
  ["B+T", { kind: "outOfTime", winner: 0 }],
  ["W+2.5", { kind: "won", winner: 1 }],
  ["B+", { kind: "won", winner: 0 }],
  ["0", { kind: "drawn" }],
  ["Void", { kind: "void" }],
  ["Sam won", { kind: "other", text: "Sam won" }],
  ["?", undefined],
  [undefined, undefined],
])("reads the result %s", (property, result) => {
  expect(resultIn(property, 2)).toEqual(result);
});

it("names the winner of four seats by number only", () => {
  expect(resultIn("3+R", 4)).toEqual({ kind: "won", winner: 2 });
  expect(resultIn("W+R", 4)).toEqual({ kind: "other", text: "W+R" });
});

it("reads a date as that day, and passes over anything else", () => {
  expect(new Date(dateIn("2026-03-01,02") ?? 0).toDateString()).toBe("Sun Mar 01 2026");
  expect(["2026", "2026-13-45", "last week", undefined].map(dateIn)).toEqual(Array(4).fill(undefined));
});
