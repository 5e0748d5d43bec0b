import { expect, it } from "vitest";
import { meaningOf } from "./keys";

const PLAIN = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

it.each([
  ["QWERTY", "r", "KeyR", "turn"],
  ["caps lock", "F", "KeyF", "flip"],
  ["Dvorak's R", "r", "KeyO", "turn"],
  ["Dvorak's P, in R's place", "p", "KeyR", undefined],
  ["Russian", "к", "KeyR", "turn"],
  ["Arabic", "ب", "KeyF", "flip"],
])("understands %s", (_, key, code, meaning) => {
  expect(meaningOf({ ...PLAIN, key, code })).toBe(meaning);
});

it("leaves reload and find to the browser", () => {
  expect(meaningOf({ ...PLAIN, key: "r", code: "KeyR", ctrlKey: true })).toBeUndefined();
  expect(meaningOf({ ...PLAIN, key: "f", code: "KeyF", metaKey: true })).toBeUndefined();
});

it("keeps the arrows when letters are switched off", () => {
  expect(meaningOf({ ...PLAIN, key: "n", code: "KeyN" }, false)).toBeUndefined();
  expect(meaningOf({ ...PLAIN, key: "ArrowUp", code: "ArrowUp" }, false)).toEqual([0, -1]);
});
