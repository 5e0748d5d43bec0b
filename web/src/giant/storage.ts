/** What a shared screen remembers. The teams' names are kept here and nowhere else. */

import * as v from "valibot";
import { LineupSchema, lineupOf } from "../solo/setup/lineup";
import { isGiant, played } from "../storage/played";
import { inLocalStorage, listOf, PassSchema } from "../storage/storedValue";

export const storedLineup = inLocalStorage(
  "giant.lineup",
  LineupSchema,
  lineupOf("classic", ["person", "person", "person", "person"]),
);

/** The teams' names as last typed, by seat. */
export const storedTeams = inLocalStorage("giant.teams", listOf(v.string()), []);

export const storedLowered = inLocalStorage("giant.lowered", v.boolean(), false);

const NamedGameSchema = v.object({ ...PassSchema.entries, teams: v.array(v.string()) });

type NamedGame = v.InferOutput<typeof NamedGameSchema>;

const storedGames = inLocalStorage("giant.games", listOf(NamedGameSchema), []);
/** 0.1.0 kept the names of its latest game alone. */
const storedFormerGame = inLocalStorage("giant.game", v.nullable(NamedGameSchema), null);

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
  storedGames.write([game, ...namedGames().filter(({ code }) => known.includes(code))]);
  storedFormerGame.write(null);
}

function namedGames(): NamedGame[] {
  const former = storedFormerGame.read();
  return former ? [...storedGames.read(), former] : storedGames.read();
}
