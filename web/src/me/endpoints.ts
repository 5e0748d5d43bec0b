/** The endpoints of a pupil's own page. */

import { Failure } from "../api/failure";
import { read, request } from "../api/request";
import { pupil } from "../storage/pupil";

export const mine = {
  progress: () => read("/api/pupil/progress", { token: pupil.token() }),
  homework: (id: string) => read("/api/pupil/homework/{id}", { token: pupil.token(), params: { path: { id } } }),
  game: (id: string) => read("/api/pupil/games/{id}", { token: pupil.token(), params: { path: { id } } }),
  chooseCat: (cat: number) => request("put", "/api/pupil/cat", { token: pupil.token(), body: { cat } }),
  bring: (recovery_code: string) =>
    request("post", "/api/pupil/profiles", { token: pupil.token(), body: { recovery_code } }),
};

/** Makes a 404 an answer, for a page that says "it has gone" in its own way. */
export function unlessGone<Answer>(reading: Promise<Answer>): Promise<Answer | "gone"> {
  return reading.catch((error) => (Failure.from(error).status === 404 ? "gone" : Promise.reject(error)));
}
