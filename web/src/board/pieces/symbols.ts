/** Each colour's symbol, so that nobody has to tell pieces apart by colour alone. */

import { type Point, written } from "../geometry/polygons";

/** Paths around the origin, about a unit in radius. They use relative commands only, so scaling is multiplying. */
const SYMBOLS: Record<string, string> = {
  blue: "m0 -.82c.45 0 .82 .37 .82 .82s-.37 .82 -.82 .82s-.82 -.37 -.82 -.82s.37 -.82 .82 -.82z",
  yellow: "m0 -1.12l.35 .72l.79 .11l-.57 .56l.14 .78l-.71 -.37l-.71 .37l.14 -.78l-.57 -.56l.79 -.11z",
  red: "m0 -.45c.35 -.7 1.05 -.45 1.05 .15c0 .5 -.6 .9 -1.05 1.3c-.45 -.4 -1.05 -.8 -1.05 -1.3c0 -.6 .7 -.85 1.05 -.15z",
  green: "m0 -1l1 1.75h-2z",
  purple: "m0 -1.15l.85 1.15l-.85 1.15l-.85 -1.15z",
  orange: "m-.34 -1h.68v.66h.66v.68h-.66v.66h-.68v-.66h-.66v-.68h.66z",
};

/** One path with the colour's symbol at each centre. */
export function symbolsAt(centres: readonly Point[], colour: string, radius: number): string {
  const symbol = SYMBOLS[colour]?.replace(/[\d.]+/g, (length) => (Number(length) * radius).toFixed(3));
  return symbol ? centres.map((centre) => `M${written(centre)}${symbol}`).join("") : "";
}
