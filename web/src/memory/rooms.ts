/** The rooms that a teacher opened in this browser, or added it to, newest first. */

import type { Pass } from "../api/routes";
import { browserSlot } from "./slot";
import { A_PASS } from "./stored";

export interface OwnRoom extends Pass {
  openedAt: number;
  closed: boolean;
}

const slot = browserSlot<OwnRoom[]>("rooms", [], [{ ...A_PASS, openedAt: 0, closed: false }]);

export const ownRooms = {
  all: () => slot.read(),
  find: (code: string) => slot.read().find((room) => room.code === code),
  add: (pass: Pass) => slot.write([{ ...pass, openedAt: Date.now(), closed: false }, ...allBut(pass.code)]),
  forget: (codes: string[]) => slot.write(slot.read().filter((room) => !codes.includes(room.code))),
  markClosed: (code: string) =>
    slot.write(slot.read().map((room) => (room.code === code ? { ...room, closed: true } : room))),
};

function allBut(code: string): OwnRoom[] {
  return slot.read().filter((room) => room.code !== code);
}
