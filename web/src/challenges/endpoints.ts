/** The endpoints for challenges, and their shapes. */

import { forTable } from "../api/endpoints";
import { read, request } from "../api/request";
import type { Schemas } from "../api/types";

export type Challenge = Schemas["ChallengeView"];
export type ChallengeGame = Schemas["SoloGame"];
export type OutcomeView = Schemas["OutcomeView"];

let listed: Challenge[] | undefined;

export const challenges = {
  /** Undefined until `list` has answered. It doesn't change, so going from one challenge to the next needn't wait. */
  known: () => listed,
  async list(): Promise<Challenge[]> {
    listed ??= await read("/api/challenges");
    return listed;
  },
  start: (token: string, id: string, give_up?: string) =>
    request("post", "/api/challenges/{id}/games", { token, params: { path: { id } }, body: { give_up } }),
  outcome: (game: ChallengeGame) => read("/api/tables/{id}/outcome", forTable(game, game.table_id)),
};
