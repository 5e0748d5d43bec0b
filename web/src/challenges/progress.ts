/** How far a player has come: through the challenges, and within one. */

import type { TableView } from "../api/types";
import { t } from "../locales/text";
import type { Challenge } from "./endpoints";

/** The first unsolved one after this, going round to the start if need be. */
export function nextUnsolved<One extends { id: string }>(all: One[], solved: string[], after?: One): One | undefined {
  const start = after ? all.indexOf(after) + 1 : 0;
  return [...all.slice(start), ...all.slice(0, start)].find((one) => one !== after && !solved.includes(one.id));
}

export function movesMade({ colour }: Challenge, table: TableView): number {
  return table.moves.slice(table.setup_moves).filter((move) => move.colour === colour).length;
}

export function standing(challenge: Challenge, table: TableView): string {
  const own = table.colours.find(({ colour }) => colour === challenge.colour);
  const made = movesMade(challenge, table);
  switch (challenge.goal) {
    case "place_all":
    case "single_last":
      return t("table.piecesLeft", { count: own?.pieces_left.length ?? 0 });
    case "shut_in":
      return t("challenges.movesLeft", { count: (challenge.within ?? 0) - made });
    case "comeback":
    case "only_move":
      return leadInWords(challenge, table);
  }
}

function leadInWords(challenge: Challenge, { colours }: TableView): string {
  const best = (own: boolean) =>
    Math.max(...colours.filter(({ colour }) => (colour === challenge.colour) === own).map(({ points }) => points));
  const lead = best(true) - best(false);
  const count = Math.abs(lead);
  return lead === 0 ? t("challenges.level") : t(lead > 0 ? "challenges.ahead" : "challenges.behind", { count });
}
