import type { DeskPlayer } from "../types";

/** Why the teacher might walk over to a child, the most pressing first. */
export const CONCERNS = ["flagged", "refused", "slow", "away", "offline"] as const;
export type Concern = (typeof CONCERNS)[number];

export function concernsAbout(child: DeskPlayer): Concern[] {
  const holds = { ...child, offline: child.online === false };
  return child.removed ? [] : CONCERNS.filter((concern) => holds[concern]);
}
