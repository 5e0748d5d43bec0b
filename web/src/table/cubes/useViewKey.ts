import { useLayoutEffect } from "preact/hooks";
import { choices } from "../tools/choices";
import type { CubeHand } from "./cubeHand";

/** V turns the board from anywhere on the page but a field. On a keyboard with no V, it is the key in V's place. */
export function useViewKey({ turns }: CubeHand): void {
  useLayoutEffect(() => {
    function press({ key, code, target, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const isV = /^[a-z]$/i.test(key) ? key.toLowerCase() === "v" : code === "KeyV";
      const typing = target instanceof Element && target.matches("input, select, textarea");
      if (isV && choices.value.letterKeys && !typing && !ctrlKey && !metaKey && !altKey) {
        turns.value += shiftKey ? -1 : 1;
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [turns]);
}
