import { player } from "../api/endpoints";
import type { LiveRoom } from "../api/live/liveRoom";
import type { TableView } from "../api/types";
import type { SeatContext } from "./seatContext";

/** Where the player's pieces fit on this very board. */
export function placementsAt(live: LiveRoom | undefined, table: TableView | undefined) {
  const placements = table && live?.placements.value[table.id];
  return placements?.version === table?.version ? placements : undefined;
}

export function hintAt(live: LiveRoom, table: TableView): SeatContext["hint"] {
  return async () => (await player.hint(live.pass, table.id, table.turn)).cells;
}

export function playAt(live: LiveRoom, table: TableView): SeatContext["play"] {
  return (cells) => live.move(table, cells);
}
