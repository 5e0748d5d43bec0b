/** The server's games and their forms. A form is a game with a set number of players, colours and board. */

import { read } from "../api/request";
import type { components } from "../api/schema";
import { useFetched } from "../api/useFetched";
import { minBy } from "../board/geometry/polygons";

export type GameForm = components["schemas"]["FormView"];

let loaded: GameForm[] | undefined;

/** Every form of every game, fetched once. */
export function useCatalogue(): GameForm[] | undefined {
  useFetched(loaded ? null : "games", async () => {
    loaded = await read("/api/games");
    return loaded;
  });
  return loaded;
}

export function useGameForm(variant: string): GameForm | undefined {
  return useCatalogue()?.find((form) => form.variant === variant);
}

export function colouringOf({ players, colours }: GameForm): "one" | "two" | "shared" {
  if (colours === players) {
    return "one";
  }
  return colours % players === 0 ? "two" : "shared";
}

/** The form closest to what was chosen: first in its number of players, then its board, then one colour each. */
export function mostLike(forms: readonly GameForm[], wish: Pick<GameForm, "players" | "board">): GameForm | undefined {
  return minBy(
    forms,
    (form) =>
      4 * Math.abs(form.players - wish.players) +
      2 * Number(form.board !== wish.board) +
      Number(colouringOf(form) !== "one"),
  );
}

export function distinct<Value>(values: readonly Value[]): Value[] {
  return [...new Set(values)];
}
