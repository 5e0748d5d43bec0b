/** The games played on this device, for going on with one and for studying it. */

import type { Pass } from "../api/routes";
import type { TableView } from "../api/types";
import { browserSlot } from "./slot";

/** School devices are shared, so a way into a class's room doesn't stay on them for ever. */
const KEPT_FOR_MS = 15 * 24 * 60 * 60 * 1000;
const MOST_KEPT = 60;

export interface Played extends Pass {
  tableId: string;
  variant: string;
  purpose: TableView["purpose"];
  /** When it was last on screen. */
  at: number;
  finished: boolean;
}

type Game = Pick<TableView, "id" | "variant" | "purpose"> & Partial<Pick<TableView, "status">>;

const slot = browserSlot<Played[]>("played", []);

export const played = {
  /** Newest first. The server may have deleted any of them. */
  all: (): Played[] => slot.read().filter(isKept),

  find: (tableId: string): Played | undefined => played.all().find((game) => game.tableId === tableId),

  note({ code, token }: Pass, { id, variant, purpose, status }: Game): void {
    const state = { at: Date.now(), finished: status === "finished" };
    slot.write(trimmed([{ code, token, tableId: id, variant, purpose, ...state }, ...allBut(id)]));
  },

  forget: (tableId: string): void => slot.write(allBut(tableId)),

  forgetPass: ({ token }: Pass): void => slot.write(played.all().filter((game) => game.token !== token)),
};

/** The server decides how long a Quick play can be gone on with. */
function isKept(game: Played): boolean {
  return Date.now() - game.at < KEPT_FOR_MS || isOpenQuickPlay(game);
}

export function isOpenQuickPlay({ purpose, finished }: Played): boolean {
  return !finished && (purpose === "quick" || purpose === "friends");
}

function allBut(tableId: string): Played[] {
  return played.all().filter((game) => game.tableId !== tableId);
}

/** Finished games make way first, since this list is the only way back into an unfinished one. */
function trimmed(games: Played[]): Played[] {
  const spare = games.slice(1).reverse();
  const leaving = games.length > MOST_KEPT && (spare.find(({ finished }) => finished) ?? spare[0]);
  return games.filter((game) => game !== leaving);
}
