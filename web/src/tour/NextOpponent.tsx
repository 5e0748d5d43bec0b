import { t } from "../locales/text";
import type { TourStop } from "../profile/endpoints";
import { Portrait } from "./portraits/Portrait";
import { lineOf, nameOfCat } from "./words";

export function NextOpponent({ stop }: { stop: TourStop }) {
  const opponent = stop.matches[stop.wins]?.opponents[0];
  return opponent ? (
    <p class="speech">
      <Portrait opponent={opponent} />
      <span>{t("tour.says", { name: nameOfCat(opponent), line: lineOf(opponent) })}</span>
    </p>
  ) : null;
}
