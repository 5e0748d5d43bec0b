import { useState } from "preact/hooks";
import { useFetched } from "../api/useFetched";
import { t, wordFor } from "../locales/text";
import { BoardSteps } from "../progress/BoardSteps";
import { TrendChart } from "../progress/TrendChart";
import type { RecordedGame } from "../progress/types";
import { Overlay } from "../ui/dialogs/Overlay";
import { Loading } from "../ui/page/Page";
import { mine, unlessGone } from "./endpoints";

export function MyGames({ games }: { games: RecordedGame[] }) {
  const [open, setOpen] = useState<RecordedGame>();
  return (
    <section class="card stack">
      <h2>{t("me.games")}</h2>
      {games.length > 1 && <TrendChart games={games} />}
      {games.length === 0 ? (
        <p class="quiet">{t("me.games.none")}</p>
      ) : (
        <ul class="my-games">
          {[...games].reverse().map((game) => (
            <li key={game.table_id}>
              <button type="button" class="button" onClick={() => setOpen(game)}>
                <strong>{titleOf(game)}</strong>{" "}
                {t("me.game.pieces", { count: game.pieces, total: game.pieces_in_all, won: String(game.place === 1) })}
              </button>
            </li>
          ))}
        </ul>
      )}
      {open && (
        <Overlay title={titleOf(open)} onClose={() => setOpen(undefined)}>
          <Replayed table={open.table_id} />
        </Overlay>
      )}
    </section>
  );
}

function Replayed({ table }: { table: string }) {
  const board = useFetched(table, () => unlessGone(mine.game(table)));
  return board === "gone" ? <p>{t("steps.gone")}</p> : board ? <BoardSteps board={board} /> : <Loading />;
}

function titleOf({ variant, at }: RecordedGame): string {
  return t("me.game", { game: wordFor("variant", variant), at: Date.parse(at) });
}
