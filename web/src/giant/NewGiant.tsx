import { t, wordFor } from "../locales/text";
import { type GiantBody, soloGames } from "../solo/endpoints";
import { LineupForm } from "../solo/setup/LineupForm";
import { Unfinished } from "../solo/setup/Unfinished";
import { noteEntered } from "../solo/visit";
import { isGiant, played } from "../storage/played";
import { goTo } from "../ui/page/navigation";
import { Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { giantGame, keepNames, storedLineup, storedTeams } from "./storage";

const LONGEST_NAME = 20;

export function NewGiant() {
  useTitle(t("giant.title"));
  return (
    <Page>
      <div class="solo-page stack">
        <header class="row">
          <h1>{t("giant.title")}</h1>
          <p class="quiet">{t("giant.intro")}</p>
        </header>
        <Unfinished isListed={isGiant} open={enter} teamsOf={({ code }) => giantGame(code)?.teams ?? []} />
        <LineupForm
          stored={storedLineup}
          kinds={["person", "computer"]}
          nameOfKind={(kind) => t(kind === "computer" ? "name.computer" : "giant.team")}
          aboutSeat={(seat, colour) => <TeamName seat={seat} colour={colour} />}
          note={() => t("giant.namesStay")}
          start={start}
        />
      </div>
    </Page>
  );
}

function TeamName({ seat, colour }: { seat: number; colour: string }) {
  function keep(name: string) {
    const teams = [...storedTeams.read()];
    teams[seat] = name;
    storedTeams.write(Array.from(teams, (team = "") => team));
  }
  return (
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      maxLength={LONGEST_NAME}
      defaultValue={storedTeams.read()[seat] ?? ""}
      placeholder={t("giant.name")}
      aria-label={t("giant.nameOf", { colour: wordFor("colour", colour) })}
      onInput={(event) => keep(event.currentTarget.value)}
    />
  );
}

async function start(body: GiantBody): Promise<void> {
  const { code, token, table_id } = await soloGames.giant(body);
  const teams = body.seats.map(({ kind }, seat) => (kind === "person" ? (storedTeams.read()[seat] ?? "").trim() : ""));
  played.note({ code, token }, { id: table_id, variant: body.variant, purpose: "giant" });
  keepNames({ code, token, teams });
  enter({ code });
}

function enter({ code }: { code: string }): void {
  noteEntered(code);
  goTo(`/giant/${code}`);
}
