/** Each reason in one sentence. */

import type { Geometry } from "../board/geometry/geometry";
import { sizeInWords } from "../board/words";
import { t, wordFor } from "../locales/text";
import type { Moment, Reason } from "./endpoints";

/** What the child's own move missed. */
export function missedInWords(geometry: Geometry, { reason, better, played }: Moment): string {
  const other = sizeInWords(geometry, played.length);
  return t(`reason.missed.${reason.code}`, { ...valuesOf(geometry, reason, better), other });
}

/** What a good move does, whoever plays it. */
export function reasonInWords(geometry: Geometry, reason: Reason, move: readonly string[]): string {
  return t(`reason.does.${reason.code}`, valuesOf(geometry, reason, move));
}

function valuesOf(geometry: Geometry, reason: Reason, move: readonly string[]) {
  const { tile, contact } = geometry.variant;
  return {
    colour: wordFor("colour", geometry.colourName(reason.colour)),
    size: sizeInWords(geometry, move.length),
    count: reason.cells.length,
    // Elsewhere several cells meet at one corner, or pieces don't join at corners, and a count would only puzzle.
    corners: String(tile === "square" && contact === "corner"),
  };
}
