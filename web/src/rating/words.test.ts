import { expect, test } from "vitest";
import { soloEnglish } from "../locales/soloEnglish";
import { addEnglish } from "../locales/text";
import { resultInWords } from "./words";

addEnglish(soloEnglish);

test.each([
  ["lost", 2, 4, "2nd of 4"],
  ["lost", null, 4, "Not first"],
  ["tied", 1, 4, "Shared 1st place"],
  ["tied", 1, 2, "Tied"],
  ["lost", 2, 2, "Lost"],
] as const)("a game %s in place %s of %i reads %s", (outcome, place, seats, words) => {
  expect(resultInWords({ by: "play", outcome, place, seats })).toBe(words);
});
