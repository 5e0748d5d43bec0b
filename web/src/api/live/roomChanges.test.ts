import { expect, it } from "vitest";
import type { LiveMessage } from "../types";
import { wholeRooms } from "./roomChanges";

it("builds each room on the last, and leaves that one as it was", () => {
  const whole = wholeRooms();
  const first = { version: 1, bell: "noon", waiting: ["a"], teacher: { knocks: 0, newcomers: ["a"] } };
  const sent = structuredClone(first);
  whole({ type: "room", room: sent } as LiveMessage);
  whole({ type: "room_change", replace: { version: 2, bell: null }, append: { waiting: ["b"] } });
  const last = whole({ type: "room_change", replace: { "teacher.knocks": 1 }, append: { "teacher.newcomers": ["b"] } });
  const room = { version: 2, bell: null, waiting: ["a", "b"], teacher: { knocks: 1, newcomers: ["a", "b"] } };
  expect(last).toEqual({ type: "room", room });
  expect(sent).toEqual(first);
});
