import type { Podium } from "../api/types";
import { t } from "../locales/text";

/** How a game finished. A whole championship has only places, and can't be a draw. */
export type Finish = Pick<Podium, "places"> & Partial<Pick<Podium, "ended_because">>;

export function isDraw({ places, ended_because }: Finish): boolean {
  return ended_because !== undefined && places.length > 1 && places.every(({ place }) => place === 1);
}

/** Says that a game ended early or was never played. Empty for a game that its players finished. */
export function caveatOf({ places, ended_because: because = "played_out" }: Finish): string {
  if (places.length === 0) {
    return t("podium.unplayed");
  }
  return ["played_out", "resigned", "goal_settled"].includes(because) ? "" : t("podium.early");
}

export function verdictFor(podium: Podium, me: string): string {
  const place = podium.places.find(({ player_id }) => player_id === me)?.place;
  if (place === undefined) {
    return t("table.over");
  }
  if (isDraw(podium)) {
    return t("podium.drawn");
  }
  const shared = podium.places.filter((other) => other.place === place).length > 1;
  return shared && place === 1 ? t("podium.jointFirst") : t("podium.yours", { place });
}
