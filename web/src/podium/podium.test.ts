import { expect, test } from "vitest";
import type { Podium } from "../api/types";
import { leaders } from "./places";
import { caveatOf, verdictFor } from "./words";

function podiumOf(places: number[], because: Podium["ended_because"] = "played_out"): Podium {
  const scores = { points: 70, printed_points: -19, colours: [] };
  const finishers = places.map((place, seat) => ({ player_id: `p${seat}`, place, ...scores }));
  return { table_id: "BCDFGH-1-1", number: 1, ended_because: because, places: finishers };
}

test.each([
  [[1, 2], "You won!"],
  [[1, 1], "It's a draw!"],
  [[1, 1, 2], "You share 1st place!"],
  [[1], "You won!"],
  [[], "Game over"],
])("the first of %j is told %s", (places, verdict) => {
  expect(verdictFor(podiumOf(places), "p0")).toBe(verdict);
});

test("a podium says when its game ended early, or was never played", () => {
  const podiums = [podiumOf([1, 2]), podiumOf([1, 2], "bell"), podiumOf([], "cut_short")];
  expect(podiums.map(caveatOf)).toEqual(["", "Ended early.", "Not played, so no places."]);
});

test.each([
  [[1, 2, 3, 4, 5, 6, 7, 8], 3],
  [[1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5], 3],
  [[1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2], 6],
  [[1, 2, 3], 1],
  [[1, 1], 0],
])("of the standings %j, the class sees the first %i", (places, count) => {
  const standings = places.map((place, index) => ({ player_id: `p${index}`, place, rounds: 1, score: 1 / place }));
  expect(leaders(standings)).toEqual(standings.slice(0, count));
});
