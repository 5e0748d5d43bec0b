import type { OwnRoom } from "../../storage/rooms";
import { staff } from "../endpoints";
import type { StaffView } from "../types";

export interface Account extends StaffView {
  rooms: OwnRoom[];
}

/** Who is signed in, and the rooms that they opened on any device. */
export async function readAccount(): Promise<Account> {
  const member = await staff.read();
  const { rooms } = member.teacher ? await staff.rooms() : { rooms: [] };
  return { ...member, rooms: rooms.map(({ opened_at, ...room }) => ({ ...room, openedAt: Date.parse(opened_at) })) };
}
