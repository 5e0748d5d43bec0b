import { t } from "../locales/text";
import type { RatedResult } from "../profile/endpoints";

/** With more than two players a game isn't simply lost: second of four can raise a rating. */
export function resultInWords({ by, outcome, place, seats }: Pick<RatedResult, "by" | "outcome" | "place" | "seats">) {
  if (by !== "play") {
    return t(`rating.outcome.${by}`);
  }
  if (seats === 2 || outcome === "won") {
    return t(`rating.outcome.${outcome}`);
  }
  if (outcome === "tied") {
    return t("rating.outcome.sharedFirst");
  }
  return place === null ? t("rating.outcome.notFirst") : t("rating.outcome.place", { place, seats });
}
