/** What a teacher can choose about a game, worked out from the forms that it comes in. */

import { colouringOf, distinct, type GameForm } from "../../games/catalogue";

export interface GameOptions {
  sizes: number[];
  boards: string[];
  /** Pairs can have one colour each, or two. */
  twoColours: boolean;
  /** A table can share a colour between its players. */
  sharedColour: boolean;
}

export function optionsOf(catalogue: readonly GameForm[], game: string): GameOptions {
  const forms = catalogue.filter((form) => form.game === game);
  const colourings = forms.map(colouringOf);
  const pairs = forms.filter(({ players }) => players === 2).map(colouringOf);
  return {
    sizes: distinct(forms.map(({ players }) => players)),
    boards: distinct(forms.flatMap(({ board }) => board ?? [])),
    twoColours: pairs.includes("one") && pairs.includes("two"),
    sharedColour: colourings.includes("shared"),
  };
}

/** The teacher's choice, or the next smaller size that the game has. */
export function sizeThatWorks({ sizes }: GameOptions, chosen: number): number {
  const smaller = sizes.filter((size) => size <= chosen);
  return smaller.length > 0 ? Math.max(...smaller) : chosen;
}
