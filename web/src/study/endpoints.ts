/** The editor's routes. The server keeps nothing: it reads and writes files, and knows the rules. */

import { request, requestFile } from "../api/request";
import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type FileProblem = Schemas["FileProblem"];
export type FlatGame = Schemas["StudyGame"];
export type Heading = Schemas["StudyHeading"];
export type Position = Schemas["StudyPosition"];
export type Step = Schemas["StudyStep"];
export type Verdict = Schemas["VerdictView"];

export const server = {
  read: (file: Blob, game?: number) =>
    request("post", "/api/study/read", {
      params: { query: { game } },
      headers: { "Content-Type": "application/octet-stream" },
      // OpenAPI types a file's bytes as a string, so the file itself goes by way of the serializer.
      body: "",
      bodySerializer: () => file,
    }),
  write: (body: FlatGame) => requestFile("post", "/api/study/write", { body }),
  positions: (variant: string, steps: Step[]) => request("post", "/api/study/positions", { body: { variant, steps } }),
  placements: (variant: string, steps: Step[]) =>
    request("post", "/api/study/placements", { body: { variant, steps } }),
  analyse: (body: Schemas["AnalysisBody"]) => request("post", "/api/analysis", { body }),
};
