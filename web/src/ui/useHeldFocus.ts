import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STOPS =
  "a[href], button:enabled, input:enabled:not([type='radio']), input:checked, select:enabled, [tabindex='0']";

/**
 * Safari 15 has no <dialog>, so focus is moved, held and given back by hand.
 * `keepsKeys` hides every key from the page underneath, because a table listens to all of it.
 */
export function useHeldFocus(onEscape: () => void, { keepsKeys = false } = {}): RefObject<HTMLDivElement> {
  const panel = useRef<HTMLDivElement>(null);
  const close = useRef(onEscape);
  close.current = onEscape;

  useLayoutEffect(() => {
    const opener = document.activeElement;
    function holdKeys(event: KeyboardEvent) {
      if (keepsKeys) {
        event.stopPropagation();
      }
      if (event.key === "Escape") {
        close.current();
      } else if (event.key === "Tab" && panel.current) {
        keepFocusIn(panel.current, event);
      }
    }
    panel.current?.focus();
    addEventListener("keydown", holdKeys, keepsKeys);
    return () => {
      removeEventListener("keydown", holdKeys, keepsKeys);
      if (opener instanceof HTMLElement) {
        opener.focus();
      }
    };
  }, [keepsKeys]);
  return panel;
}

function keepFocusIn(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = [...panel.querySelectorAll<HTMLElement>(STOPS)];
  const [first, last] = event.shiftKey ? [stops[stops.length - 1], stops[0]] : [stops[0], stops[stops.length - 1]];
  const focused = document.activeElement;
  if (focused === last || focused === panel || !panel.contains(focused)) {
    event.preventDefault();
    first?.focus();
  }
}
