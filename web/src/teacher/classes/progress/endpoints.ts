/** The endpoints of a class's progress. */

import { forRoom as forClass, type Pass } from "../../../api/endpoints";
import { read, requestFile } from "../../../api/request";
import type { Schemas } from "../../../api/types";

export type Concern = Schemas["Concern"];
export type ProgressReport = Schemas["ProgressReport"];
export type PupilOverview = Schemas["PupilOverview"];

export const progress = {
  ofClass: (pass: Pass) => read("/api/classes/{code}/progress", forClass(pass)),
  ofPupil: (pass: Pass, id: string) => read("/api/classes/{code}/pupils/{id}/progress", forClass(pass, { id })),
  csv: ({ code, token }: Pass, from: string, to: string) =>
    requestFile("get", "/api/classes/{code}/progress.csv", {
      token,
      params: { path: { code }, query: { from, to, utc_offset: -new Date().getTimezoneOffset() } },
    }),
};

/** `pupil` is an id, or "all". */
export function reportPage({ code }: Pass, pupil: string): string {
  return `/class/${code}/progress?pupil=${pupil}`;
}
