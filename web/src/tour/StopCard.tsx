import { t, wordFor } from "../locales/text";
import type { TourMatch, TourStop } from "../profile/endpoints";
import { Icon } from "../ui/Icon";
import { NextOpponent } from "./NextOpponent";
import { PlayButton } from "./PlayButton";
import { Portrait } from "./portraits/Portrait";
import { Trophy } from "./Trophy";
import { cityOf, cupOf, nameOfCat, roundOf, standingAt, styleOf } from "./words";

/** One tournament: its draw, how far it has got, and the way in. */
export function StopCard({ stop, before }: { stop: TourStop; before?: TourStop }) {
  return (
    <section class="stop-card card" data-matches={stop.matches.length} aria-labelledby="stop-name">
      <header>
        <div>
          <h2 id="stop-name">{cityOf(stop)}</h2>
          <p class="quiet">
            {cupOf(stop)} · {wordFor("variant", stop.variant)}
          </p>
          <p class="visually-hidden">{standingAt(stop)}</p>
        </div>
        <Trophy metal={stop.trophy} />
      </header>
      <ol class="draw stack">
        {stop.matches.map((match, index) => (
          <li key={index} aria-current={!stop.locked && index === stop.wins ? "step" : undefined}>
            <Pairing match={match} round={roundOf(stop, index)} won={index < stop.wins} />
          </li>
        ))}
      </ol>
      {stop.locked && before ? (
        <p class="note">{t("tour.winFirst", { city: cityOf(before) })}</p>
      ) : (
        <>
          <NextOpponent stop={stop} />
          <PlayButton key={stop.id} stop={stop} />
          <p class="quiet prize">{t("tour.prize", { losses: stop.losses })}</p>
        </>
      )}
    </section>
  );
}

function Pairing({ match: { opponents, level }, round, won }: { match: TourMatch; round: string; won: boolean }) {
  const styles = [...new Set(opponents.map(({ style }) => styleOf(style)))];
  return (
    <>
      <span class="faces">
        {opponents.map((opponent) => (
          <Portrait key={opponent.id} opponent={opponent} />
        ))}
      </span>
      <span class="pairing">
        <span class="quiet">{round}</span>
        <strong translate={false}>{opponents.map(nameOfCat).join(" · ")}</strong>
        <span class="quiet">{[t("rating.level", { level }), ...(styles.length === 1 ? styles : [])].join(" · ")}</span>
      </span>
      {won && (
        <span class="match-won" role="img" aria-label={t("rating.outcome.won")}>
          <Icon name="check" />
        </span>
      )}
    </>
  );
}
