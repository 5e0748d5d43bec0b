import { Link } from "wouter-preact";
import type { TableView } from "../api/types";
import { t } from "../locales/text";
import { profiles, type TourStop } from "../profile/endpoints";
import { useProfileData } from "../profile/useProfile";
import { NextOpponent } from "./NextOpponent";
import { PlayButton } from "./PlayButton";
import { Trophy } from "./Trophy";
import { cityOf, cupOf, roundOf } from "./words";

/** What a finished match means for its tournament, and where to go next. */
export function MatchResult({ table, stopId, index }: { table: TableView; stopId: string; index: number }) {
  const stops = useProfileData(table.id, profiles.tour)?.stops ?? [];
  const stop = stops.find(({ id }) => id === stopId);
  const first = table.seats.filter(({ place }) => place === 1);
  const outcome = first.every(({ computer }) => computer) ? "lost" : first.length > 1 ? "tied" : "won";
  const isCup = outcome === "won" && index + 1 === stop?.matches.length;
  return (
    <div class="match-result stack" aria-live="polite">
      {stop && isCup && <Cup stop={stop} next={stops[stops.indexOf(stop) + 1]} />}
      {stop && !isCup && (
        <>
          <h3>{t(`tour.after.${outcome}`, { round: roundOf(stop, stop.wins) })}</h3>
          <NextOpponent stop={stop} />
          <PlayButton stop={stop} />
        </>
      )}
    </div>
  );
}

function Cup({ stop, next }: { stop: TourStop; next?: TourStop }) {
  return (
    <>
      <div class="cup">
        <Trophy metal={stop.trophy} />
        <div>
          <h3>{next ? t("tour.cupWon", { cup: cupOf(stop) }) : t("tour.championNow")}</h3>
          <p>{t("tour.inCabinet", { trophy: t(`tour.trophy.${stop.trophy ?? "none"}`) })}</p>
        </div>
      </div>
      <Link to="/tour" class="button go large">
        {next && !next.trophy ? t("tour.flyTo", { city: cityOf(next) }) : t("tour.backToMap")}
      </Link>
    </>
  );
}
