import { useRef } from "preact/hooks";
import { distance, type Point } from "../../board/geometry/polygons";
import type { Play } from "../hand/usePlay";
import { boardPoint, isInside } from "./pointing";
import { useClickToPlace } from "./useClickToPlace";

/** A finger this near a cell of the piece drags it from where it is. Any farther, the piece jumps to the finger. */
const GRAB_REACH = 0.75;
/** A finger that moves less than this has tapped, not dragged. */
const TAP_SLIP = 0.3;

type BoardEvent = PointerEvent & { currentTarget: Element };

/** A mouse carries the piece and places it with a click. A finger only moves it, and Place confirms. */
export function usePointer(play: Play) {
  const { hand } = play;
  const { box } = hand.geometry;
  const click = useClickToPlace(play);
  const finger = useFinger(play);
  const mouse = {
    press() {},
    move: (point: Point) => (isInside(box, point) ? hand.hover(point) : hand.stopHovering()),
    release: (point: Point, event: PointerEvent) => isInside(box, point) && click.release(point, event),
  };

  const on = (action: "press" | "move" | "release") => (event: BoardEvent) => {
    if (event.isPrimary && hand.held.value && !play.sending) {
      const pointer = event.pointerType === "mouse" ? mouse : finger;
      pointer[action](boardPoint(event.currentTarget, box, event), event);
    }
  };
  return { onPointerDown: on("press"), onPointerMove: on("move"), onPointerUp: on("release"), ...click.handlers };
}

function useFinger({ hand }: Play) {
  const touch = useRef<{ from: Point; grip: Point; dragged: boolean }>();
  return {
    press(point: Point) {
      const spot = hand.spot.value;
      const onPiece = spot?.cells.some((cell) => distance(cell.centre, point) < GRAB_REACH);
      touch.current = { from: point, grip: spot && onPiece ? spot.grip : point, dragged: false };
      hand.rest(touch.current.grip);
    },
    move(point: Point, event: PointerEvent) {
      if (touch.current && event.buttons) {
        const { from, grip } = touch.current;
        touch.current.dragged ||= distance(from, point) > TAP_SLIP;
        hand.rest([grip[0] + point[0] - from[0], grip[1] + point[1] - from[1]]);
      }
    },
    release(point: Point) {
      if (touch.current && !touch.current.dragged) {
        hand.rest(point);
      }
      touch.current = undefined;
    },
  };
}
