/** The endpoints of the practice board. */

import { read, request } from "../api/request";
import type { PracticeBody } from "../api/types";

export const practice = {
  opening: (variant: string) => read("/api/practice/opening", { params: { query: { variant } } }),
  start: (body: PracticeBody) => request("post", "/api/practice", { body }),
  firstHint: (variant: string) => request("post", "/api/practice/hints", { body: { variant } }),
};
