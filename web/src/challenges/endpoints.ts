/** The endpoints for a try at a challenge, and their shapes. */

import { forTable } from "../api/endpoints";
import { read, request } from "../api/request";
import type { Schemas } from "../api/types";
import { pupil } from "../storage/pupil";

export type ChallengeGame = Schemas["SoloGame"];
export type OutcomeView = Schemas["OutcomeView"];

export const challenges = {
  start: (token: string, id: string, give_up?: string) =>
    request("post", "/api/challenges/{id}/games", { token, params: { path: { id } }, body: { give_up } }),
  outcome: (game: ChallengeGame) => read("/api/tables/{id}/outcome", forTable(game, game.table_id)),
  hint: (id: string) => read("/api/challenges/{id}/hint", { token: pupil.token(), params: { path: { id } } }),
};
