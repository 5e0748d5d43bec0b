/** The endpoints for getting into a room, following it, and playing. */

import { postOr, read, request, requestFile } from "./request";
import type { MoveMessage } from "./types";

/** What a teacher or a player holds to be let into a room. */
export interface Pass {
  code: string;
  token: string;
}

/** The options of a request about the pass's room. `more` fills in the rest of the path. */
export function forRoom<More extends object>({ code, token }: Pass, more = {} as More) {
  return { token, params: { path: { code, ...more } } };
}

export function forTable<More extends object>({ token }: Pick<Pass, "token">, id: string, more = {} as More) {
  return { token, params: { path: { id, ...more } } };
}

export const anyone = {
  join: (code: string, name: string) =>
    request("post", "/api/rooms/{code}/players", { params: { path: { code } }, body: { name } }),
  claimSeat: (code: string, name: string) =>
    request("post", "/api/rooms/{code}/knocks", { params: { path: { code } }, body: { wants: "seat", name } }),
  door: ({ token }: Pass) => read("/api/door", { token }),
  variant: (id: string) => read("/api/variants/{id}", { params: { path: { id } } }),
};

export const pupils = {
  showCard: (card: string) => request("post", "/api/cards", { body: { card } }),
  own: (token: string) => read("/api/pupil", { token }),
  join: (token: string, code: string) =>
    request("post", "/api/rooms/{code}/players", { ...forRoom({ code, token }), body: { name: "" } }),
};

export const member = {
  heartbeat: ({ token }: Pass, allTables = false) =>
    read("/api/heartbeat", { token, params: { query: { all_tables: allTables || undefined } } }),
  room: (pass: Pass) => read("/api/rooms/{code}", forRoom(pass)),
  table: (pass: Pass, id: string) => read("/api/tables/{id}", forTable(pass, id)),
  tableUpdate: (pass: Pass, id: string) => read("/api/tables/{id}/update", forTable(pass, id)),
  gameFile: (pass: Pass, id: string) => requestFile("get", "/api/tables/{id}/game.blksgf", forTable(pass, id)),
  pause: (pass: Pass, id: string, paused: boolean) =>
    request("post", "/api/tables/{id}/pause", { ...forTable(pass, id), body: { paused } }),
  undo: (pass: Pass, id: string, turn: number) =>
    request("post", "/api/tables/{id}/undos", { ...forTable(pass, id), body: { turn } }),
};

/** Gives nothing if there is no socket that works. */
export type MoveBySocket = (move: MoveMessage) => Promise<{ version: number }> | undefined;

export const player = {
  move: (pass: Pass, id: string, turn: number, cells: string[], bySocket: MoveBySocket) =>
    postOr((key) => bySocket({ type: "move", key, table: id, turn, cells }), "/api/tables/{id}/moves", {
      ...forTable(pass, id),
      body: { turn, cells },
    }),
  hint: (pass: Pass, id: string, turn: number) =>
    request("post", "/api/tables/{id}/hints", { ...forTable(pass, id), body: { turn } }),
  here: (pass: Pass, id: string) => request("post", "/api/tables/{id}/here", forTable(pass, id)),
};
