import { createFocusTrap } from "focus-trap";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusMain } from "../page/focus";

/**
 * Keeps the focus in a dialog, since Safari 15 has no <dialog>. It starts at `data-initial-focus`, or at the dialog.
 * `stopsKeys` hides key presses from the page's shortcuts, which listen on the window.
 */
export function useFocusTrap(onEscape: () => void, { stopsKeys = false } = {}): RefObject<HTMLDivElement> {
  const dialog = useRef<HTMLDivElement>(null);
  const close = useRef(onEscape);
  close.current = onEscape;

  useLayoutEffect(() => {
    const element = dialog.current as HTMLElement;
    const opener = document.activeElement;
    const stopKey = (event: Event) => stopsKeys && event.stopPropagation();
    // Before the trap's own listener, whose Escape closes the dialog and so removes this one.
    document.addEventListener("keydown", stopKey);
    const trap = createFocusTrap(element, {
      initialFocus: element.querySelector<HTMLElement>("[data-initial-focus]") ?? element,
      fallbackFocus: element,
      delayInitialFocus: false,
      allowOutsideClick: true,
      returnFocusOnDeactivate: false,
      escapeDeactivates() {
        close.current();
        return false;
      },
    }).activate();
    return () => {
      document.removeEventListener("keydown", stopKey);
      trap.deactivate();
      if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body) {
        opener.focus();
      } else {
        focusMain();
      }
    };
  }, [stopsKeys]);
  return dialog;
}
