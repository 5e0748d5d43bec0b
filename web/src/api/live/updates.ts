/** Applies updates, which may come twice, late, or not at all. */

import type { Heartbeat, PlacementsView, TableUpdate, TableView } from "../types";

interface Versioned {
  version: number;
}

export function newer<View extends Versioned>(held: View | undefined, arrived: View): View {
  return held && held.version >= arrived.version ? held : arrived;
}

/** The table to hold after an update, or "gap" if the update builds on something that never came. */
export function applyUpdate(held: TableView | undefined, update: TableUpdate): TableView | "gap" {
  if (held && held.version >= update.table.version) {
    return held;
  }
  if (update.since === null) {
    return update.table;
  }
  if (!held || held.version < update.since) {
    return "gap";
  }
  return { ...update.table, moves: [...held.moves.slice(0, update.kept_moves), ...update.table.moves] };
}

/** The placements that go with an update's table, or "gap" if it leaves out some that we don't hold. */
export function placementsAfter(
  held: PlacementsView | undefined,
  { since, table, placements }: TableUpdate,
): PlacementsView | undefined | "gap" {
  if (placements || !held) {
    return placements ?? undefined;
  }
  return held.version === since ? { ...held, version: table.version, turn: table.turn } : "gap";
}

/** The tables of which the server has a newer version. Only a heartbeat shows that the latest update was lost. */
export function tablesBehind(held: Record<string, Versioned>, heartbeat: Heartbeat): string[] {
  return Object.entries(heartbeat.tables)
    .filter(([id, version]) => (held[id]?.version ?? 0) < version)
    .map(([id]) => id);
}
