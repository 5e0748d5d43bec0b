import { expect, it } from "vitest";
import { colouringOf, type GameForm, mostLike } from "./catalogue";

const form = (variant: string, players: number, colours = players, board: string | null = null): GameForm => ({
  variant,
  game: "",
  players,
  colours,
  board,
  levels: 9,
});
const classic = [form("classic", 4), form("classic_2", 2, 4), form("classic_3", 3, 4), form("duo", 2)];

it("tells two colours each from a shared one", () => {
  expect(classic.map(colouringOf)).toEqual(["one", "two", "shared", "one"]);
});

it("keeps the players and the board, and takes the plainest colours", () => {
  const cubes = [form("tower_2", 2, 2, "tower"), form("wall_2", 2, 2, "wall"), form("wall_3", 3, 3, "wall")];
  expect(mostLike(classic, { players: 2, board: "wall" })?.variant).toBe("duo");
  expect(mostLike(cubes, { players: 2, board: "wall" })?.variant).toBe("wall_2");
  expect(mostLike([form("junior", 2)], { players: 4, board: null })?.variant).toBe("junior");
});
