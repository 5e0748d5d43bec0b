import { expect, it } from "vitest";
import { AT_REST, flippedOver, looksAlike, turned } from "./motion";

const V = { mirror_lines: [45], turning_order: 1 };
const Z = { mirror_lines: [], turning_order: 2 };

it("comes back after two flips over one line, and has turned after flips over two", () => {
  const askew = turned(AT_REST, 90);
  expect(flippedOver(flippedOver(askew, 45), 45)).toEqual(askew);
  expect(flippedOver(flippedOver(AT_REST, 0), 45)).toEqual(askew);
});

it("looks alike only after one of its own symmetries", () => {
  const fitsAfter = (facts: typeof V) =>
    [0, 45, 90, 135].filter((line) => looksAlike(facts, flippedOver(AT_REST, line), AT_REST));
  expect([fitsAfter(V), fitsAfter(Z)]).toEqual([[45], []]);
  expect([90, 180, 270].filter((by) => looksAlike(Z, turned(AT_REST, by), AT_REST))).toEqual([180]);
});

it("takes its mirror line with it as it turns", () => {
  const askew = turned(AT_REST, 90);
  const flips = [0, 45, 90, 135].map((line) => flippedOver(askew, line));
  expect(flips.map((flip) => looksAlike(V, flip, askew))).toEqual([false, false, false, true]);
  expect(flips.map((flip) => looksAlike(V, askew, flip))).toEqual([false, false, false, true]);
});
