/** How a flat piece lies: flipped from left to right or not, and then turned clockwise. */

import type { Schemas } from "../../api/types";
import type { FlatFacts } from "../endpoints";

export type Motion = Schemas["Motion"];

export const AT_REST: Motion = { flipped: false, degrees: 0 };

const FULL_TURN = 360;

export function turned({ flipped, degrees }: Motion, by: number): Motion {
  return { flipped, degrees: (((degrees + by) % FULL_TURN) + FULL_TURN) % FULL_TURN };
}

/** Over a line through the centre that leans so many degrees clockwise from upright. */
export function flippedOver({ flipped, degrees }: Motion, line: number): Motion {
  return turned({ flipped: !flipped, degrees: -degrees }, 2 * line);
}

/** Whether a piece with these symmetries looks the same both ways. */
export function looksAlike(facts: Pick<FlatFacts, "mirror_lines" | "turning_order">, one: Motion, other: Motion) {
  const { degrees } = turned(AT_REST, other.flipped ? other.degrees - one.degrees : one.degrees - other.degrees);
  return one.flipped === other.flipped
    ? degrees % (FULL_TURN / facts.turning_order) === 0
    : facts.mirror_lines.includes(degrees / 2);
}
