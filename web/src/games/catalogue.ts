/** The games that the server has, and how to get from one form to another. */

import { read } from "../api/request";
import type { components } from "../api/schema";
import { useFetched } from "../api/useFetched";
import { cheapest } from "../board/geometry/polygons";

export type Form = components["schemas"]["FormView"];

let loaded: Form[] | undefined;

/** Every form of every game, fetched once. */
export function useCatalogue(): Form[] | undefined {
  useFetched(loaded ? null : "games", async () => {
    loaded = await read("/api/games");
    return loaded;
  });
  return loaded;
}

export function useForm(variant: string): Form | undefined {
  return useCatalogue()?.find((form) => form.variant === variant);
}

export function colouringOf({ players, colours }: Form): "one" | "two" | "shared" {
  if (colours === players) {
    return "one";
  }
  return colours % players === 0 ? "two" : "shared";
}

/** The form that keeps most of what was chosen: its players first, and the plainest colours. */
export function mostLike(forms: readonly Form[], wish: Pick<Form, "players" | "board">): Form | undefined {
  return cheapest(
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
