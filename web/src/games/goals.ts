import type { Schemas } from "../api/types";
import type { Geometry } from "../board/geometry/geometry";
import { t, wordFor } from "../locales/text";

/** What a challenge asks for, whether a child tries it alone or the teacher asks the class. */
export function goalInWords({ goal, rival, within }: Schemas["ChallengeView"], geometry?: Geometry): string {
  const colour = rival && geometry ? wordFor("colour", geometry.colourName(rival)) : "";
  return t(`goal.${goal}`, { colour, count: within ?? 0 });
}
