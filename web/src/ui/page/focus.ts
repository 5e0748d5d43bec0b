/** A screen changes without a page load, so the keyboard and the screen reader have to be led to the new one. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { hasNavigated } from "./navigation";

export function focusMain(): void {
  document.getElementById("main")?.focus({ preventScroll: true });
}

export function useFocusOnArrival(): void {
  useLayoutEffect(() => {
    if (hasNavigated) {
      rescueFocus();
    }
  }, []);
}

/** For a screen whose content is replaced, perhaps along with the button that had the focus. */
export function useFocusOnChange(content: string): void {
  const shown = useRef(content);
  useLayoutEffect(() => {
    if (shown.current !== content) {
      shown.current = content;
      rescueFocus();
    }
  }, [content]);
}

/** The same inside a dialog, where the focus goes to this element instead. */
export function useFocusTo<Frame extends HTMLElement>(content: string) {
  const frame = useRef<Frame>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) {
      frame.current?.focus({ preventScroll: true });
    }
  }, [content]);
  return frame;
}

function rescueFocus(): void {
  if (document.activeElement === document.body) {
    focusMain();
  }
}
