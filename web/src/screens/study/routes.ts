/** The editor's routes. The server keeps nothing: it reads and writes files, and knows the rules. */

import { request, requestFile } from "../../api/request";
import type { components } from "../../api/schema";

type Schemas = components["schemas"];

export type FileProblem = Schemas["FileProblem"];
export type FlatGame = Schemas["StudyGame"];
export type Heading = Schemas["StudyHeading"];
export type Position = Schemas["StudyPosition"];
export type Step = Schemas["StudyStep"];
export type Verdict = Schemas["VerdictView"];

const post = (route: string, body: unknown) => ({ method: "POST", path: `/api/study/${route}`, body }) as const;

export const server = {
  read: (file: Blob, game?: number) =>
    request<Schemas["StudyFile"]>(post(game === undefined ? "read" : `read?game=${game}`, file)),
  write: (game: FlatGame) => requestFile(post("write", game)),
  positions: (variant: string, steps: Step[]) =>
    request<Schemas["StudyPositions"]>(post("positions", { variant, steps })),
  placements: (variant: string, steps: Step[]) =>
    request<Schemas["StudyPlacements"]>(post("placements", { variant, steps })),
  analyse: (body: Schemas["AnalysisBody"]) =>
    request<Schemas["Analysis"]>({ method: "POST", path: "/api/analysis", body }),
};
