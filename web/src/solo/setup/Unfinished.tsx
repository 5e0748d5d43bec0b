import "./unfinished.css";
import { useSoloSettings } from "../../api/soloSwitch";
import { Board } from "../../board/Board";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t, wordFor } from "../../locales/text";
import type { Played } from "../../storage/played";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { Icon } from "../../ui/Icon";
import { useFocusOnChange } from "../../ui/page/focus";
import { changeVisit, isOwnGame, useVisit } from "../visit";
import { WhoseAnswers } from "../WhoseGame";
import { type ResumableGame, useUnfinished } from "./useUnfinished";

interface Props {
  isListed(game: Played): boolean;
  open(game: Played): void;
  teamsOf?(game: Played): string[];
}

/** The games that this device can go on with. Those from before this visit are shown once they have been claimed. */
export function Unfinished({ isListed, open, teamsOf }: Props) {
  const { games, remove } = useUnfinished(isListed);
  const visit = useVisit();
  const days = useSoloSettings()?.keep_days;
  const own = games.filter(({ code }) => isOwnGame(visit, code));
  const unclaimed = games.filter((game) => !own.includes(game));
  useFocusOnChange(visit.earlierGames);
  return (
    <>
      {own.length > 0 && (
        <section class="card stack">
          <div class="row">
            <h2>{t("quick.unfinished")}</h2>
            {days && <p class="quiet">{t("quick.keptFor", { days })}</p>}
          </div>
          <ul class="unfinished">
            {own.map((game) => (
              <Entry key={game.code} game={game} teams={teamsOf?.(game) ?? []} open={open} remove={remove} />
            ))}
          </ul>
        </section>
      )}
      {unclaimed[0] && visit.earlierGames === "unasked" && (
        <section class="card stack">
          <div class="row">
            <h2>{t("whose.games", { count: unclaimed.length })}</h2>
            <p class="quiet">{t("whose.lastPlayed", { at: unclaimed[0].at })}</p>
          </div>
          <WhoseAnswers onAnswer={(mine) => changeVisit({ earlierGames: mine ? "mine" : "theirs" })} />
        </section>
      )}
      {unclaimed[0] && visit.earlierGames === "theirs" && (
        <div>
          <button type="button" class="button small" onClick={() => changeVisit({ earlierGames: "unasked" })}>
            {t("whose.change")}
          </button>
        </div>
      )}
    </>
  );
}

interface EntryProps {
  game: ResumableGame;
  teams: string[];
  open(game: Played): void;
  remove(game: Played): void;
}

function Entry({ game, teams, open, remove }: EntryProps) {
  const geometry = useGeometry(game.variant);
  const name = wordFor("variant", game.variant);
  const named = teams.filter(Boolean);

  async function removeIfSure() {
    if (await ask({ title: t("quick.remove.question"), detail: t("quick.remove.detail"), yes: t("remove.yes") })) {
      remove(game);
    }
  }

  return (
    <li>
      <button type="button" class="button unfinished-game" onClick={() => open(game)}>
        <span class="unfinished-board" aria-hidden="true">
          {geometry && <Board geometry={geometry} moves={game.moves} label={name} />}
        </span>
        <span>
          {name}
          {named.length > 0 && (
            <small>
              <bdi>{named.join(" · ")}</bdi>
            </small>
          )}
          {game.rematch ? (
            <small class="unfinished-news">{t("quick.rematch", { state: game.rematch })}</small>
          ) : (
            <small>
              {t("quick.progress", { friends: String(game.purpose === "friends"), count: game.moves.length })}
            </small>
          )}
          <small>{t("quick.when", { at: game.at })}</small>
        </span>
      </button>
      <button type="button" class="unfinished-remove" aria-label={t("remove.button", { name })} onClick={removeIfSure}>
        <Icon name="cross" />
      </button>
    </li>
  );
}
