import { useLayoutEffect } from "preact/hooks";
import type { Study } from "../game/study";

/** Stepping and undo, from anywhere on the page. A piece in hand, a field and a control reached by Tab keep their keys. */
export function useEditorKeys(study: Study): void {
  useLayoutEffect(() => {
    // A click leaves the focus on the board or a button, and the arrows should still step through the game.
    let pointed = false;
    const notePointer = () => {
      pointed = true;
    };
    function press(event: KeyboardEvent) {
      pointed &&= event.key !== "Tab";
      const target = event.target as Element;
      if (event.altKey || target.matches?.("textarea, select, [type=text]") || document.querySelector(".veil")) {
        return;
      }
      const ownsArrows = !pointed && target.closest?.("[role=application], [role=toolbar], [type=radio]");
      const mayStep = (!ownsArrows || event.key.startsWith("Page")) && !document.querySelector("[data-holding=true]");
      if (event.ctrlKey || event.metaKey ? undoOrRedo(study, event) : mayStep && navigate(study, event.key)) {
        event.preventDefault();
        event.stopPropagation();
      }
    }
    addEventListener("pointerdown", notePointer);
    addEventListener("keydown", press, true);
    return () => {
      removeEventListener("pointerdown", notePointer);
      removeEventListener("keydown", press, true);
    };
  }, [study]);
}

/** The arrows follow the direction of reading. Page Up and Page Down are what a presenter's clicker sends. */
function navigate(study: Study, key: string): boolean {
  const right = document.dir === "rtl" ? -1 : 1;
  const steps = { ArrowRight: right, ArrowLeft: -right, PageDown: 1, PageUp: -1, Home: -Infinity, End: Infinity };
  if (key in steps) {
    study.step(steps[key as keyof typeof steps]);
    return true;
  }
  return (key === "ArrowUp" || key === "ArrowDown") && study.switchVariation(key === "ArrowUp" ? -1 : 1);
}

function undoOrRedo(study: Study, { key, code, shiftKey }: KeyboardEvent): boolean {
  // An Arabic keyboard has no Z, so there it is the key in Z's usual place.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "y" || (letter === "z" && shiftKey)) {
    study.redo();
  } else if (letter === "z") {
    study.undo();
  }
  return letter === "y" || letter === "z";
}
