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
      // Only a mouse event counts clicks. A double click's first half may have closed a dialog over the board.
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

    /** The mouse's button came up over the board. The piece is left at the point, and placed if the click meant it. */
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
