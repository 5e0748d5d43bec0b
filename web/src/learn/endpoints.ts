/** The endpoints of the guided game, the explorer and the activities. */

import { read, request } from "../api/request";
import type { Schemas } from "../api/types";
import { useFetched } from "../api/useFetched";

export type Activity = Schemas["ActivityView"];
export type FlatFacts = Schemas["FlatFacts"];
export type Guide = Schemas["GuideView"];
export type GuideStep = Schemas["GuideStep"];
export type MarkedWork = Schemas["MarkedWork"];
export type SolidFacts = Schemas["SolidFacts"];
export type Verdict = Schemas["Verdict"];
export type Work = Required<Schemas["WorkBody"]>;

/** The task that isn't an activity. */
export const GUIDED_GAME = "guided-game";

export const learning = {
  guide: (variant: string) => read("/api/guides/{variant}", { params: { path: { variant } } }),
  playGuide: (token: string | undefined, variant: string, moves: string[][]) =>
    request("post", "/api/guides/{variant}/moves", { token, params: { path: { variant } }, body: { moves } }),
  pieces: (variant: string) => read("/api/variants/{variant}/pieces", { params: { path: { variant } } }),
  handIn: (token: string | undefined, id: string, body: Work) =>
    request("post", "/api/activities/{id}/tries", { token, params: { path: { id } }, body }),
};

let activities: Activity[] | undefined;

/** Every activity, fetched once. */
export function useActivities(): Activity[] | undefined {
  useFetched(activities ? null : "activities", async () => {
    activities = await read("/api/activities");
    return activities;
  });
  return activities;
}
