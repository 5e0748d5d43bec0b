import "./collections.css";
import { t } from "../locales/text";
import type { TourStop } from "../profile/endpoints";
import { Trophy } from "./Trophy";
import { cityOf } from "./words";

export function Cabinet({ stops }: { stops: TourStop[] }) {
  return (
    <section class="cabinet card stack" aria-labelledby="cabinet">
      <h2 id="cabinet">{t("tour.cabinet")}</h2>
      <ul>
        {stops.map((stop) => (
          <li key={stop.id}>
            <Trophy metal={stop.trophy} />
            <strong>{cityOf(stop)}</strong>
            <span class="quiet">{t(`tour.trophy.${stop.trophy ?? "none"}`)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
