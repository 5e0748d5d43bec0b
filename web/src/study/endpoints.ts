/** The editor's endpoints. The server keeps nothing: it reads and writes files, and knows the rules. */

import { request, requestFile } from "../api/request";
import type { Schemas } from "../api/types";

export type FileProblem = Schemas["FileProblem"];
export type GameRecord = Schemas["StudyGame"];
export type GameHeading = Schemas["StudyHeading"];
export type Position = Schemas["StudyPosition"];
export type Step = Schemas["StudyStep"];
export type Verdict = Schemas["VerdictView"];

export const studyApi = {
  read: (file: Blob, game?: number) =>
    request("post", "/api/study/read", {
      params: { query: { game } },
      headers: { "Content-Type": "application/octet-stream" },
      // OpenAPI types a file's bytes as a string, so the file itself goes by way of the serializer.
      body: "",
      bodySerializer: () => file,
    }),
  write: (body: GameRecord) => requestFile("post", "/api/study/write", { body }),
  positions: (variant: string, steps: Step[]) => request("post", "/api/study/positions", { body: { variant, steps } }),
  placements: (variant: string, steps: Step[]) =>
    request("post", "/api/study/placements", { body: { variant, steps } }),
  analyse: (body: Schemas["AnalysisBody"]) => request("post", "/api/analysis", { body }),
};
