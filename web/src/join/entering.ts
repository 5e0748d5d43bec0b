/** The ways from the join form into a room, or to its door. */

import { checkedCode } from "../api/codes";
import { anyone } from "../api/endpoints";
import type { Knock } from "../api/types";
import { type Seat, seats } from "../storage/seats";
import { goTo } from "../ui/page/navigation";

export async function join(code: string, name: string): Promise<void> {
  const joined = await anyone.join(checkedCode(code), name);
  enterRoom(seatFor(code, name, joined, joined.player_id));
}

export async function claimSeat(code: string, name: string): Promise<void> {
  enterRoom(seatFor(code, name, await anyone.claimSeat(checkedCode(code), name), ""));
}

export function enterRoom(seat: Seat): void {
  seats.sit(seat);
  goTo(`/room/${seat.code}`);
}

function seatFor(code: string, name: string, { token, number }: Knock, playerId: string): Seat {
  return { code, token, playerId, name: name.trim(), joinedAt: Date.now(), knock: number ?? undefined };
}
