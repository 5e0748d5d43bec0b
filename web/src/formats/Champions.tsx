import "./formats.css";
import { t } from "../locales/text";
import { Confetti } from "../podium/Confetti";
import { FinalPodium } from "../podium/Podiums";
import type { NameOf } from "../room/names";
import { onThePodium } from "./top";
import type { Ranked } from "./types";

const CATS = ["yellow", "blue", "red", "green", "purple", "orange"];

/** The podium that a championship ends with. */
export function Champions({ top, nameOf }: { top: readonly Ranked[]; nameOf: NameOf }) {
  const places = onThePodium(top).map(({ player_id, place, points }, index) => ({
    player_id,
    place,
    points,
    printed_points: points,
    colours: [CATS[index % CATS.length] ?? "grey"],
  }));
  const winners = places.filter(({ place }) => place === 1).length;
  return places.length === 0 ? null : (
    <div class="champions" style={{ "--finishers": Math.max(places.length, 3) }}>
      <Confetti />
      <FinalPodium title={t("championship.champions", { count: winners })} places={places} nameOf={nameOf} />
    </div>
  );
}
