/** Which results a screen shows. */

import type { Podium, RoomView, Standing } from "../api/types";

const TOP_PLACES = 3;
const TOP_FEW = 5;

/** The podium of this player's table, which has no places if nobody played there. */
export function ownPodium(room: RoomView, me: string): Podium | undefined {
  if (room.club) {
    return room.podiums[0];
  }
  const table = room.tables.find(({ players }) => players.includes(me));
  return room.podiums.find(({ table_id }) => table_id === table?.id);
}

/**
 * What the class may see of the standings: a few leaders, and nobody in the lower half.
 * A tie is shown whole or not at all, so after one round the leaders are the tables' winners.
 */
export function leaders(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ place }) => {
    const count = standings.filter((other) => other.place <= place).length;
    return place <= TOP_PLACES && count <= standings.length / 2 && (place === 1 || count <= TOP_FEW);
  });
}
