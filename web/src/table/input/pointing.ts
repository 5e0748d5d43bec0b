/** Turns places on the screen into places on the board. */

import type { Box, Point } from "../../board/geometry/polygons";

/** A piece dragged from the tray rides this many pixels above the finger, where it can be seen. */
const LIFT = 36;
/** Near the board's bottom edge, the lift is this share of the finger's distance from it. */
const LIFT_TAPER = 1 / 3;

export interface Pointer {
  clientX: number;
  clientY: number;
}

/** The board is drawn as large as fits its element, in the middle of it. */
export function boardPoint(element: Element, box: Box, pointer: Pointer): Point {
  const frame = element.getBoundingClientRect();
  const scale = scaleOf(frame, box);
  return [
    box.left + box.width / 2 + (pointer.clientX - frame.left - frame.width / 2) / scale,
    box.top + box.height / 2 + (pointer.clientY - frame.top - frame.height / 2) / scale,
  ];
}

/** Where on the screen the drawn board ends. */
export function bottomOfBoard(element: Element, box: Box): number {
  const frame = element.getBoundingClientRect();
  return frame.top + (frame.height + box.height * scaleOf(frame, box)) / 2;
}

/**
 * Where a piece dragged from the tray rides. The lift tapers to nothing at the board's bottom edge, which may be
 * the screen's edge too. A finger just under the board still holds the piece on the bottom row.
 */
export function aboveFinger({ clientX, clientY }: Pointer, bottom: number): Pointer {
  const room = bottom - clientY;
  const lifted = room > 0 ? clientY - Math.min(LIFT, room * LIFT_TAPER) : Math.max(bottom - 1, clientY - LIFT);
  return { clientX, clientY: lifted };
}

export function isInside({ left, top, width, height }: Box, [x, y]: Point, margin = 0): boolean {
  return x >= left - margin && x <= left + width + margin && y >= top - margin && y <= top + height + margin;
}

function scaleOf(frame: DOMRect, box: Box): number {
  return Math.min(frame.width / box.width, frame.height / box.height);
}
