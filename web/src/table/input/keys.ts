import type { Point } from "../../board/geometry/polygons";

type Pressed = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;
export type KeyAction = "turn" | "flip" | "next place" | "previous place" | "put down" | Point;

const ACTIONS: Record<string, KeyAction> = {
  r: "turn",
  f: "flip",
  n: "next place",
  escape: "put down",
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** Letters can be switched off, for a child who dictates or whose hand brushes the keys. */
export function actionFor(pressed: Pressed, letters = true): KeyAction | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = pressed;
  if (ctrlKey || metaKey || altKey || (!letters && (key.length === 1 || code.startsWith("Key")))) {
    return undefined;
  }
  // A Greek or Arabic keyboard has no R, so there it is the key in R's usual place.
  const byPlace = code.startsWith("Key") && !/^[a-z]$/i.test(key);
  const meaning = ACTIONS[(byPlace ? code.slice("Key".length) : key).toLowerCase()];
  return meaning === "next place" && shiftKey ? "previous place" : meaning;
}
