import { expect, it } from "vitest";
import { letterByPosition } from "./codeKeys";

it.each([
  ["Arabic", "ب", "KeyF", "F"],
  ["Arabic, whose B types two letters", "لا", "KeyB", "B"],
  ["Arabic with Shift", "]", "KeyD", "D"],
  ["Russian", "ы", "KeyS", "S"],
  ["AZERTY, whose letters stand", "z", "KeyW", undefined],
  ["an input method", "Process", "KeyF", undefined],
  ["any", " ", "Space", undefined],
])("reads a key on %s", (_layout, key, code, letter) => {
  const pressed = { key, code, ctrlKey: false, metaKey: false, altKey: false };
  expect(letterByPosition(pressed)).toBe(letter);
  expect(letterByPosition({ ...pressed, ctrlKey: true })).toBeUndefined();
});
