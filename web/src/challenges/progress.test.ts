import { expect, it } from "vitest";
import { nextUnsolved } from "./progress";

const ALL = [{ id: "a" }, { id: "b" }, { id: "c" }];

it("leads on to the next unsolved challenge, and round to those that were skipped", () => {
  expect(nextUnsolved(ALL, [])).toBe(ALL[0]);
  expect(nextUnsolved(ALL, ["b"], ALL[0])).toBe(ALL[2]);
  expect(nextUnsolved(ALL, ["b"], ALL[2])).toBe(ALL[0]);
  expect(nextUnsolved(ALL, ["a", "c"], ALL[1])).toBeUndefined();
});
