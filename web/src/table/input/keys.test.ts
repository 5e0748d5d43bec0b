import { expect, it } from "vitest";
import { actionFor } from "./keys";

const PLAIN = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

it.each([
  ["QWERTY", "r", "KeyR", "turn"],
  ["caps lock", "F", "KeyF", "flip"],
  ["Dvorak's R", "r", "KeyO", "turn"],
  ["Dvorak's P, in R's place", "p", "KeyR", undefined],
  ["Russian", "к", "KeyR", "turn"],
  ["Arabic", "ب", "KeyF", "flip"],
])("understands %s", (_, key, code, meaning) => {
  expect(actionFor({ ...PLAIN, key, code })).toBe(meaning);
});

it("leaves reload and find to the browser", () => {
  expect(actionFor({ ...PLAIN, key: "r", code: "KeyR", ctrlKey: true })).toBeUndefined();
  expect(actionFor({ ...PLAIN, key: "f", code: "KeyF", metaKey: true })).toBeUndefined();
});

it("keeps the arrows when letters are switched off", () => {
  expect(actionFor({ ...PLAIN, key: "n", code: "KeyN" }, false)).toBeUndefined();
  expect(actionFor({ ...PLAIN, key: "ArrowUp", code: "ArrowUp" }, false)).toEqual([0, -1]);
});
