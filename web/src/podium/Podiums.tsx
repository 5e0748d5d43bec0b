import "./results.css";
import type { Place, Podium } from "../api/types";
import { t } from "../locales/text";
import type { NameOf } from "../room/names";
import { PodiumSteps } from "./PodiumSteps";

export function Podiums({ podiums, nameOf }: { podiums: readonly Podium[]; nameOf: NameOf }) {
  return (
    <div class="podiums" data-crowd={crowdOf(podiums.length)}>
      {podiums.map((podium) => (
        <section key={podium.table_id} class="podium-card card">
          <h3>{t("table.number", { number: podium.number })}</h3>
          <PodiumSteps podium={podium} nameOf={nameOf} />
        </section>
      ))}
    </div>
  );
}

export function FinalPodium({ title, places, nameOf }: { title: string; places: Place[]; nameOf: NameOf }) {
  return (
    <section class="podium-card card">
      <h2>{title}</h2>
      <PodiumSteps podium={{ places }} nameOf={nameOf} />
    </section>
  );
}

/** A projector shows them all at once, in two rows of two, two of four, or three of five. */
function crowdOf(count: number) {
  if (count <= 4) {
    return "few";
  }
  return count <= 8 ? "some" : "many";
}
