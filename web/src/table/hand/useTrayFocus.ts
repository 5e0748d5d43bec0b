import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hand } from "./hand";

/** The tray is one stop for Tab. The arrows go through its pieces, and the focus comes back to it after a move. */
export function useTrayFocus(tray: RefObject<HTMLElement>, hand: Hand) {
  const holding = hand.held.value !== undefined;
  const wasHolding = useRef(holding);
  useLayoutEffect(() => {
    const game = tray.current?.closest(".tray")?.parentElement;
    const inTheGame = document.activeElement === document.body || game?.contains(document.activeElement);
    if (wasHolding.current && !holding && hand.byKeyboard.peek() && inTheGame) {
      tray.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    }
    wasHolding.current = holding;
  }, [holding, hand, tray]);

  return function moveFocus(event: KeyboardEvent) {
    // After a click on a piece, the arrows are meant for the board.
    if (!tray.current || event.altKey || event.metaKey || (holding && !hand.byKeyboard.value)) {
      return;
    }
    const pieces = [...tray.current.querySelectorAll<HTMLElement>("button:enabled")];
    const at = pieces.indexOf(event.target as HTMLElement);
    const right = getComputedStyle(tray.current).direction === "rtl" ? -1 : 1;
    const goals: Record<string, number> = {
      ArrowRight: at + right,
      ArrowLeft: at - right,
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Home: 0,
      End: -1,
    };
    const goal = goals[event.key];
    if (goal !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      pieces[(goal + pieces.length) % pieces.length]?.focus();
    }
  };
}
