import { forRoom, forTable, type Pass } from "../api/endpoints";
import { read, request } from "../api/request";
import type { Schemas } from "../api/types";

export type Moment = Schemas["ReviewMoment"];
export type Praise = Schemas["Praise"];
export type Reason = Schemas["Reason"];

export const reviews = {
  read: ({ token }: Pass, id: string, player?: string) =>
    read("/api/tables/{id}/review", { token, params: { path: { id }, query: { player } } }),
  choices: (pass: Pass, id: string, move: number) =>
    read("/api/tables/{id}/review/{move}/choices", forTable(pass, id, { move })),
  tryAgain: (pass: Pass, id: string, move: number, cells: string[]) =>
    request("post", "/api/tables/{id}/review/{move}/tries", { ...forTable(pass, id, { move }), body: { cells } }),
  suggestions: (pass: Pass) => read("/api/rooms/{code}/moments", forRoom(pass)),
};
