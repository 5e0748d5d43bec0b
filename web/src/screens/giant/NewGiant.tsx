import { t, wordFor } from "../../locales/text";
import { played } from "../../memory/played";
import { goTo, Link } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { useTitle } from "../../ui/useTitle";
import { LineupForm } from "../solo/LineupForm";
import { type GiantBody, opening } from "../solo/routes";
import { gameSlot, lineupSlot, teamsSlot } from "./memory";

const LONGEST_NAME = 20;

export function NewGiant() {
  useTitle(t("giant.title"));
  const code = gameSlot.read()?.code;
  const latest = played.all().find((game) => game.code === code);
  return (
    <Page>
      <div class="solo-page stack">
        <header class="row">
          <h1>{t("giant.title")}</h1>
          <p class="quiet">{t("giant.intro")}</p>
        </header>
        {latest && !latest.finished && (
          <Link to={`/giant/${code}`} class="button sunny">
            {t("giant.goOn", { game: wordFor("variant", latest.variant) })}
          </Link>
        )}
        <LineupForm
          memory={lineupSlot}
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
    const teams = [...teamsSlot.read()];
    teams[seat] = name;
    teamsSlot.write(Array.from(teams, (team = "") => team));
  }
  return (
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      maxLength={LONGEST_NAME}
      defaultValue={teamsSlot.read()[seat] ?? ""}
      placeholder={t("giant.name")}
      aria-label={t("giant.nameOf", { colour: wordFor("colour", colour) })}
      onInput={(event) => keep(event.currentTarget.value)}
    />
  );
}

async function start(body: GiantBody): Promise<void> {
  const { code, token } = await opening.giant(body);
  const teams = body.seats.map(({ kind }, seat) => (kind === "person" ? (teamsSlot.read()[seat] ?? "").trim() : ""));
  gameSlot.write({ code, token, teams });
  goTo(`/giant/${code}`);
}
