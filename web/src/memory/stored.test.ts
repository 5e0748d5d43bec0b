import { expect, it } from "vitest";
import { salvaged } from "./stored";

const A_ROOM = { code: "", openedAt: 0, note: null };

it("keeps a list's whole items, with any fields that a later release has added", () => {
  const whole = { code: "BCDFGH", openedAt: 1, colour: "new" };
  expect(salvaged([A_ROOM], [null, 7, [], { code: "ZZZZZZ" }, { code: 1, openedAt: 1 }, whole])).toEqual([whole]);
});

it("gives nothing for a value of another shape", () => {
  for (const damaged of [null, 7, "text", true, {}, { seats: 1 }, { seats: [1] }, { seats: [1, "2"] }]) {
    expect(salvaged({ seats: [0, 0] }, damaged)).toBeUndefined();
    expect(salvaged([A_ROOM], damaged)).toBeUndefined();
  }
  expect(salvaged({ seats: [0, 0] }, { seats: [1, 2] })).toEqual({ seats: [1, 2] });
});
