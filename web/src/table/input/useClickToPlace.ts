import { useRef } from "preact/hooks";
import type { Point } from "../../board/geometry/polygons";
import type { Play } from "../hand/usePlay";

const MAIN_BUTTON = 0;

/**
 * Tells a click that places the piece from a stray one, on a board of any kind.
 * The press counts, not the release: a button held down as the turn arrives places nothing.
 */
export function useClickToPlace(play: Play) {
  const armed = useRef(false);
  return {
    handlers: {
      // Only `mousedown` has a click count. Ignore a second click, whose first may have closed a dialog over the board.
      onMouseDown({ button, ctrlKey, detail }: MouseEvent) {
        // Ctrl and click is how a Mac asks for the menu.
        armed.current = play.mayPlace && button === MAIN_BUTTON && !ctrlKey && detail <= 1;
      },
      onMouseUp() {
        armed.current = false;
      },
      onPointerLeave() {
        armed.current = false;
        play.hand.stopHovering();
      },
    },

    /**
     * Handles a mouse release over the board: moves the piece to the point, and places it if the press was a valid one.
     */
    release(point: Point, { button }: PointerEvent) {
      if (button === MAIN_BUTTON) {
        play.hand.rest(point);
        if (armed.current) {
          play.place();
        }
      }
    },
  };
}
