/** The rooms and classes that a teacher opened in this browser, or added it to. */

import { isClassCode } from "../api/codes";
import type { Pass } from "../api/endpoints";
import { tokens } from "./tokens";

export type { OwnRoom } from "./tokens";

export const ownRooms = {
  all: () => tokens.rooms().filter(({ code }) => !isClassCode(code)),
  classes: () => tokens.rooms().filter(({ code }) => isClassCode(code)),
  find: (code: string) => tokens.rooms().find((room) => room.code === code),
  forget: (codes: string[]) => tokens.forgetRooms(codes),

  add({ code, token }: Pass): void {
    tokens.holdRoom({ code, token, openedAt: ownRooms.find(code)?.openedAt ?? Date.now(), closed: false });
  },

  setClosed(code: string, closed: boolean): void {
    const room = ownRooms.find(code);
    if (room && room.closed !== closed) {
      tokens.holdRoom({ ...room, closed });
    }
  },
};
