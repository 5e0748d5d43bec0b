/** The HTTP routes of the practice board. */

import { read, request } from "../../api/request";
import type { components } from "../../api/schema";
import type { PracticeBody, PracticeGame, PracticeOpening } from "../../api/types";

export const practice = {
  opening: (variant: string) => read<PracticeOpening>(`/api/practice/opening?variant=${variant}`),
  start: (body: PracticeBody) => request<PracticeGame>({ method: "POST", path: "/api/practice", body }),
  firstHint: (variant: string) =>
    request<components["schemas"]["Hint"]>({ method: "POST", path: "/api/practice/hints", body: { variant } }),
};
