import { expect, it } from "vitest";
import { Presence } from "./presence";

const turn = (number: number, to_move: string, you_timed_out = false) =>
  ({ turn: number, to_move, you_timed_out, you_are_away: false, status: "playing" }) as const;

it("speaks up for a child who was trying pieces when time ran out", () => {
  const signs = new Presence(turn(1, "ada"), "ada");
  signs.touch();
  expect(signs.worthSending).toBe(false);
  signs.see(turn(2, "ben", true));
  expect(signs.worthSending).toBe(true);
});

it("doesn't count a tap from before the lost turn, and waits for a new one", () => {
  const signs = new Presence(turn(1, "ben"), "ada");
  signs.touch();
  signs.see(turn(2, "ada"));
  signs.see(turn(3, "ben", true));
  expect(signs.worthSending).toBe(false);
  signs.touch();
  expect(signs.worthSending).toBe(true);
});

it("doesn't count a tap from before the device slept through the turn", () => {
  const signs = new Presence(turn(1, "ben"), "ada");
  signs.touch();
  signs.see(turn(3, "ben", true));
  expect(signs.worthSending).toBe(false);
});

it("uses a tap once, even when the child is the only one left to move", () => {
  const signs = new Presence(turn(1, "ada"), "ada");
  signs.touch();
  signs.see(turn(2, "ada", true));
  expect(signs.worthSending).toBe(true);
  signs.see(turn(2, "ada"));
  signs.see(turn(3, "ada", true));
  expect(signs.worthSending).toBe(false);
});
