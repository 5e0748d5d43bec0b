import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives the focus back to where it was, once a cover has gone. */
export function useFocusKept(covered: boolean): void {
  const focused = useRef<Element | null>(null);
  // Read while drawing, because by the time an effect runs the cover has taken the focus.
  if (covered) {
    focused.current ??= document.activeElement;
  }
  useLayoutEffect(() => {
    if (!covered) {
      if (focused.current instanceof HTMLElement) {
        focused.current.focus();
      }
      focused.current = null;
    }
  }, [covered]);
}
