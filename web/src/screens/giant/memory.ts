/** What a shared screen remembers. The teams' names are kept here and nowhere else. */

import type { Pass } from "../../api/routes";
import { browserSlot } from "../../memory/slot";
import { A_PASS } from "../../memory/stored";
import { lineupOf } from "../solo/lineup";

export const lineupSlot = browserSlot("giant.lineup", lineupOf("classic", ["person", "person", "person", "person"]));

/** By seat. */
export const teamsSlot = browserSlot<string[]>("giant.teams", [], [""]);

export const gameSlot = browserSlot<(Pass & { teams: string[] }) | null>("giant.game", null, {
  ...A_PASS,
  teams: [""],
});

export const loweredSlot = browserSlot("giant.lowered", false);
