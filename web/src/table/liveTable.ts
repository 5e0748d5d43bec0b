import { player } from "../api/endpoints";
import type { LiveRoom } from "../api/live/liveRoom";
import type { TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import type { SeatContext } from "./seatContext";

/** Where the player's pieces fit, asked again after every change at the table. */
export function usePlacements(live: LiveRoom | undefined, table: TableView | undefined) {
  const key = live && table ? `${table.id} ${table.version}` : null;
  return useFetched(key, async () => (live && table ? player.placements(live.pass, table.id) : undefined));
}

export function hintAt(live: LiveRoom, table: TableView): SeatContext["hint"] {
  return async () => (await player.hint(live.pass, table.id, table.turn)).cells;
}

export function playAt(live: LiveRoom, table: TableView): SeatContext["play"] {
  return async (cells) => live.takeTable(await player.move(live.pass, table.id, table.turn, cells));
}
