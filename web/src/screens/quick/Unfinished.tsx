import { useState } from "preact/hooks";
import { Failure } from "../../api/failure";
import { member } from "../../api/routes";
import { useSoloSettings } from "../../api/soloSwitch";
import { useFetched } from "../../api/useFetched";
import { Board } from "../../board/Board";
import { useGeometry } from "../../board/useGeometry";
import { t, wordFor } from "../../locales/text";
import { isOpenQuickPlay, type Played, played } from "../../memory/played";
import { ask } from "../../ui/ConfirmDialog";
import { Icon } from "../../ui/Icon";
import { enter } from "./entering";

const UNAUTHORISED = 401;

/** The games that this device can go on with. */
export function Unfinished() {
  const list = () => played.all().filter(isOpenQuickPlay);
  const [games, setGames] = useState(list);
  const days = useSoloSettings()?.keep_days ?? 0;
  function forget(game: Played) {
    played.forget(game.tableId);
    setGames(list());
  }
  return games.length > 0 ? (
    <section class="card stack">
      <div class="row">
        <h2>{t("quick.unfinished")}</h2>
        <p class="quiet">{t("quick.keptFor", { days })}</p>
      </div>
      <ul class="unfinished">
        {games.map((game) => (
          <Entry key={game.tableId} game={game} forget={() => forget(game)} />
        ))}
      </ul>
    </section>
  ) : null;
}

function Entry({ game, forget }: { game: Played; forget(): void }) {
  const geometry = useGeometry(game.variant);
  const table = useFetched(game.tableId, () =>
    member.table(game, game.tableId).catch((error) => {
      if (Failure.from(error).status === UNAUTHORISED) {
        forget();
      }
      throw error;
    }),
  );
  const name = wordFor("variant", game.variant);

  async function remove() {
    if (await ask({ title: t("quick.remove.question"), detail: t("quick.remove.detail"), yes: t("remove.yes") })) {
      forget();
    }
  }

  return (
    <li>
      <button type="button" class="button unfinished-game" onClick={() => enter(game)}>
        <span class="unfinished-board" aria-hidden="true">
          {geometry && <Board geometry={geometry} moves={table?.moves ?? []} label={name} />}
        </span>
        <span>
          {name}
          <small>
            {t("quick.progress", { friends: String(game.purpose === "friends"), count: table?.moves.length ?? 0 })}
          </small>
          <small>{t("quick.when", { at: game.at })}</small>
        </span>
      </button>
      <button type="button" class="unfinished-remove" aria-label={t("remove.button", { name })} onClick={remove}>
        <Icon name="cross" />
      </button>
    </li>
  );
}
