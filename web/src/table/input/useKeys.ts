import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../board/geometry/polygons";
import type { Play } from "../hand/usePlay";
import { choices } from "../tools/choices";
import { actionFor, type KeyAction } from "./keys";

/** While a piece is held, the keys work from anywhere on the page. With none, the arrows explore a focused board. */
export function useKeys(play: Play, board: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const listening = !play.sending && !play.cover && !belongsToField(event);
      const meaning = listening && actionFor(event, choices.value.letterKeys);
      if (meaning && play.hand.held.value) {
        event.preventDefault();
        obey(meaning);
      } else if (typeof meaning === "object" && event.target === board.current) {
        event.preventDefault();
        play.hand.explore(meaning, play.startingPoint());
      }
    }

    function obey(meaning: KeyAction) {
      if (meaning === "put down") {
        play.hand.empty();
      } else if (meaning === "turn" || meaning === "flip") {
        play.hand.reorient(meaning);
      } else {
        // Enter should now place the piece, not press whichever button was clicked last.
        board.current?.focus();
        if (typeof meaning === "string") {
          play.findPlace(meaning === "next place" ? 1 : -1);
        } else {
          move(play, meaning);
        }
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [play, board]);
}

function move({ hand, startingPoint }: Play, direction: Point): void {
  if (hand.spot.value) {
    hand.step(direction);
  } else {
    hand.rest(startingPoint());
  }
}

function belongsToField({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) {
    return target.type !== "radio" || key.startsWith("Arrow");
  }
  return target instanceof HTMLSelectElement;
}
