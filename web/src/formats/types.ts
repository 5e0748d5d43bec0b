/** Short names for the shapes of championships and clubs. */

import type { Schemas } from "../api/types";

export type Championship = Schemas["ChampionshipView"];
export type ChampionshipStanding = Schemas["ChampionshipStanding"];
export type Club = Schemas["ClubView"];
export type Format = Schemas["SettingsBody"]["format"];

/** A line of a championship's standings or of a club's ladder. */
export type Ranked = Pick<ChampionshipStanding, "player_id" | "points" | "place"> & Partial<ChampionshipStanding>;
