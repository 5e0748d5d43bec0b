import "./collections.css";
import { t } from "../locales/text";
import type { TourStop } from "../profile/endpoints";
import { Portrait } from "./portraits/Portrait";
import { aboutStyle, lineOf, nameOfCat, styleOf } from "./words";

/** Every opponent, by style, in the order in which they are met. */
export function Rivals({ stops }: { stops: TourStop[] }) {
  const met = stops.flatMap(({ matches }) => matches.flatMap(({ opponents }) => opponents));
  const rivals = [...new Map(met.map((rival) => [rival.id, rival])).values()];
  return (
    <section class="card stack" aria-labelledby="rivals">
      <h2 id="rivals">{t("tour.rivals")}</h2>
      <div class="rivals">
        {[...new Set(rivals.map(({ style }) => style))].map((style) => (
          <div key={style} class="stack" data-style={style}>
            <div class="rivals-style">
              <h3>{styleOf(style)}</h3>
              <p>{aboutStyle(style)}</p>
            </div>
            <ul class="stack">
              {rivals
                .filter((rival) => rival.style === style)
                .map((rival) => (
                  <li key={rival.id}>
                    <Portrait opponent={rival} />
                    <p class="rival-words">
                      <strong translate={false}>{nameOfCat(rival)}</strong>
                      <span class="quiet">{lineOf(rival)}</span>
                    </p>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
