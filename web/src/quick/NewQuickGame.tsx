import { t } from "../locales/text";
import { type GiantBody, soloGames } from "../solo/endpoints";
import { enterQuickPlay } from "../solo/quickPlay";
import { LineupForm } from "../solo/setup/LineupForm";
import { LineupSchema, lineupOf } from "../solo/setup/lineup";
import { Unfinished } from "../solo/setup/Unfinished";
import { isQuickPlay, played } from "../storage/played";
import { inLocalStorage } from "../storage/storedValue";
import { Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";

const storedLineup = inLocalStorage(
  "lineup",
  LineupSchema,
  lineupOf("duo", ["person", "computer", "computer", "computer"]),
);

export function NewQuickGame() {
  useTitle(t("home.play"));
  return (
    <Page>
      <div class="solo-page stack">
        <header class="row">
          <h1>{t("home.play")}</h1>
          <p class="quiet">{t("home.play.text")}</p>
        </header>
        <Unfinished isListed={isQuickPlay} open={enterQuickPlay} />
        <LineupForm
          stored={storedLineup}
          kinds={["person", "friend", "computer"]}
          nameOfKind={(kind) => t("quick.kind", { kind })}
          offersClock
          note={(body) => t(hasFriends(body) ? "quick.withFriends" : "quick.withHelp")}
          start={start}
        />
      </div>
    </Page>
  );
}

async function start(body: GiantBody): Promise<void> {
  const game = await soloGames.quickPlay(body);
  // A game that waits for friends has no table yet, and must still be found again.
  played.note(game, { id: game.table_id, variant: body.variant, purpose: hasFriends(body) ? "friends" : "quick" });
  enterQuickPlay(game);
}

function hasFriends({ seats }: GiantBody): boolean {
  return seats.some(({ kind }) => kind === "friend");
}
