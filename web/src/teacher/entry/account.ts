import type { Pass } from "../../api/endpoints";
import type { OwnRoom } from "../../storage/rooms";
import { staff } from "../endpoints";
import type { StaffView } from "../types";

export interface Account extends StaffView {
  rooms: OwnRoom[];
  classes: Pass[];
}

/** Who is signed in, and the rooms and classes that they opened on any device. */
export async function readAccount(): Promise<Account> {
  const member = await staff.read();
  const [{ rooms }, { classes }] = member.teacher
    ? await Promise.all([staff.rooms(), staff.classes()])
    : [{ rooms: [] }, { classes: [] }];
  return {
    ...member,
    classes,
    rooms: rooms.map(({ opened_at, ...room }) => ({ ...room, openedAt: Date.parse(opened_at) })),
  };
}
