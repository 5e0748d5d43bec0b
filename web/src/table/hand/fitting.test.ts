import { expect, it } from "vitest";
import { type Fit, fitsOf, nextFit } from "./fitting";

const fits = fitsOf([[7, 3], [], [5]]);

it.each([1, -1] as const)("visits every fit once and comes round again, in steps of %i", (step) => {
  const visited: Fit[] = [];
  let at: Fit = { orientation: 1, handle: 4 };
  for (const _ of [...fits, "once more"]) {
    at = nextFit(fits, at, step) as Fit;
    visited.push(at);
  }
  expect(visited.map((fit) => fit.handle)).toEqual(step === 1 ? [5, 3, 7, 5] : [7, 3, 5, 7]);
});

it("has nowhere to go for a piece that fits nowhere", () => {
  expect(nextFit(fitsOf(undefined), { orientation: 0, handle: 0 }, 1)).toBeUndefined();
});
