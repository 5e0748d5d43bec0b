/** How much of a list the whole room may see. */

import type { Ranked } from "./types";

const TOP = 10;
const PODIUM_STEPS = 3;

/** Up to ten, but nobody from the lower half, and nobody who has yet to score. `count` is the whole list's length. */
export function topOf<Line extends Ranked>(lines: readonly Line[], count: number): Line[] {
  const lowest = Math.max(Math.ceil(count / 2), Math.min(PODIUM_STEPS, count - 1));
  return lines.slice(0, TOP).filter(({ place, points }) => points > 0 && place <= lowest);
}

export function onThePodium<Line extends Ranked>(top: readonly Line[]): Line[] {
  return top.filter(({ place }) => place <= PODIUM_STEPS);
}
