/** What a shared screen remembers. The teams' names are kept here and nowhere else. */

import type { Pass } from "../../api/routes";
import { isGiant, played } from "../../memory/played";
import { browserSlot } from "../../memory/slot";
import { A_PASS } from "../../memory/stored";
import { lineupOf } from "../solo/lineup";

export const lineupSlot = browserSlot("giant.lineup", lineupOf("classic", ["person", "person", "person", "person"]));

/** By seat. */
export const teamsSlot = browserSlot<string[]>("giant.teams", [], [""]);

export const loweredSlot = browserSlot("giant.lowered", false);

type NamedGame = Pass & { teams: string[] };

const A_GAME: NamedGame = { ...A_PASS, teams: [""] };
const gamesSlot = browserSlot<NamedGame[]>("giant.games", [], [A_GAME]);
/** 0.1.0 kept the names of its latest game alone. */
const formerSlot = browserSlot<NamedGame | null>("giant.game", null, A_GAME);

export function giantGame(code: string): NamedGame | undefined {
  const unnamed = played
    .all()
    .filter(isGiant)
    .map((game) => ({ ...game, teams: [] }));
  return [...namedGames(), ...unnamed].find((game) => game.code === code);
}

/** Also drops the names of the games that this device has forgotten. */
export function keepNames(game: NamedGame): void {
  const known = played.all().map(({ code }) => code);
  gamesSlot.write([game, ...namedGames().filter(({ code }) => known.includes(code))]);
  formerSlot.write(null);
}

function namedGames(): NamedGame[] {
  const former = formerSlot.read();
  return former ? [...gamesSlot.read(), former] : gamesSlot.read();
}
