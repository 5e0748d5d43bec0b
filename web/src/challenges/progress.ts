/** How far a player has come: through the challenges, and within one. */

import type { TableView } from "../api/types";
import type { Challenge } from "../games/challenges/path";
import { t } from "../locales/text";

/** The first unsolved one after this, going round to the start if need be. */
export function nextUnsolved<One extends { id: string }>(all: One[], solved: string[], after?: One): One | undefined {
  const start = after ? all.findIndex(({ id }) => id === after.id) + 1 : 0;
  return [...all.slice(start), ...all.slice(0, start)].find((one) => one.id !== after?.id && !solved.includes(one.id));
}

export function movesMade({ colour }: Challenge, table: TableView): number {
  return table.moves.slice(table.setup_moves).filter((move) => move.colour === colour).length;
}

export function standing(challenge: Challenge, table: TableView, corners?: number): string {
  const own = table.colours.find(({ colour }) => colour === challenge.colour);
  const made = movesMade(challenge, table);
  switch (challenge.goal) {
    case "place_all":
    case "single_last":
      return t("table.piecesLeft", { count: own?.pieces_left.length ?? 0 });
    case "make_corners":
    case "keep_corners":
      return corners === undefined ? t("challenges.counting") : t("challenges.corners", { count: corners });
    case "reach":
    case "slip":
    case "block":
    case "save_piece":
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
