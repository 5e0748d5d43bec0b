/** The games played on this device, for going on with one and for studying it. */

import * as v from "valibot";
import type { Pass } from "../api/endpoints";
import type { TableView } from "../api/types";
import { seats } from "./seats";
import { inLocalStorage, inSessionStorage, listOf, PassSchema } from "./storedValue";

/** School devices are shared, so a way into a game doesn't stay on them for ever. */
const KEPT_FOR_MS = 15 * 24 * 60 * 60 * 1000;
const MOST_KEPT = 60;

const PlayedSchema = v.object({
  ...PassSchema.entries,
  tableId: v.string(),
  variant: v.string(),
  purpose: v.picklist(["class", "practice", "quick", "friends", "giant", "rated", "tour", "challenge"]),
  /** When it was last on screen. */
  at: v.number(),
  finished: v.boolean(),
  /** A class game is kept with this instead of a token, so that it opens only while its seat is still held here. */
  playerId: v.optional(v.string()),
  /** It counts for the pupil who is signed in. */
  byCard: v.optional(v.boolean()),
});

export type Played = v.InferOutput<typeof PlayedSchema>;

type PlayedTable = Pick<TableView, "id" | "variant" | "purpose"> & Partial<Pick<TableView, "status">>;

const onDevice = inLocalStorage("played", listOf(PlayedSchema), []);
/** Only in this tab, so that a pupil who just closes it leaves no way into their games. */
const ofPupil = inSessionStorage("played.pupil", listOf(PlayedSchema), []);
const stored = {
  read: () => [...ofPupil.read(), ...onDevice.read()].sort((one, other) => other.at - one.at),
  write(games: Played[]): void {
    ofPupil.write(games.filter(({ byCard }) => byCard));
    onDevice.write(games.filter(({ byCard }) => !byCard));
  },
};

export const played = {
  /** Newest first. The server may have deleted any of them. */
  all: (): Played[] => kept().flatMap(withToken),

  /** Each room's latest game, if there may be more to play in that room. */
  resumable: (): Played[] => resumableIn(kept()),

  find: (tableId: string): Played | undefined => played.all().find((game) => game.tableId === tableId),

  note({ code, token }: Pass, { id, variant, purpose, status }: PlayedTable, playerId?: string, byPupil = false): void {
    const pass = purpose === "class" ? { code, token: "", playerId } : { code, token };
    const state = { at: Date.now(), finished: status === "finished" };
    const whose = byPupil && countsForAProfile({ purpose }) ? { byCard: true } : {};
    stored.write(trimmed([{ ...pass, ...whose, tableId: id, variant, purpose, ...state }, ...allBut(id)]));
  },

  forget: (tableId: string): void => stored.write(allBut(tableId)),

  forgetPupils: (): void => ofPupil.write([]),

  forgetPass: ({ token }: Pass): void => stored.write(kept().filter((game) => game.token !== token)),
};

function kept(): Played[] {
  const games = stored.read();
  const resumable = resumableIn(games);
  // A resumable game is kept whatever its age, since the server decides when it expires.
  return games.filter((game) => Date.now() - game.at < KEPT_FOR_MS || resumable.includes(game));
}

function withToken(game: Played): Played[] {
  const held = [seats.ofThisTab(game.code), ...seats.inRoom(game.code)];
  const token = game.token || held.find((seat) => seat && seat.playerId === game.playerId)?.token;
  return token ? [{ ...game, token }] : [];
}

/** A friend can begin a rematch after we have left, so a finished game with friends counts too. */
function resumableIn(games: Played[]): Played[] {
  const latest = games.filter((game) => game === games.find(({ code }) => code === game.code));
  return latest.filter(
    (game) => game.purpose === "friends" || (!game.finished && (isQuickPlay(game) || isGiant(game))),
  );
}

export function isQuickPlay({ purpose }: Played): boolean {
  return purpose === "quick" || purpose === "friends";
}

export function countsForAProfile({ purpose }: Pick<Played, "purpose">): boolean {
  return purpose === "rated" || purpose === "tour" || purpose === "challenge";
}

export function isGiant({ purpose }: Played): boolean {
  return purpose === "giant";
}

function allBut(tableId: string): Played[] {
  return kept().filter((game) => game.tableId !== tableId);
}

/** Drops the oldest games, but never a resumable one, since this list is the only way back into it. */
function trimmed(games: Played[]): Played[] {
  const resumable = resumableIn(games);
  return games.filter((game, index) => index < MOST_KEPT || resumable.includes(game));
}
