/** The endpoints for running a lesson, which children's browsers never load. */

import { forRoom, forTable, type Pass } from "../api/endpoints";
import { read, request, requestFile } from "../api/request";
import type { Schemas, SettingsBody } from "../api/types";
import type { KnockAnswer, KnockBody, PlayerChange, SeatingOrder } from "./types";

// The casts are for fields with defaults: the generated types require them, and the server doesn't.

export const rooms = {
  setHomework: (pass: Pass, body: Schemas["HomeworkBody"]) =>
    request("post", "/api/rooms/{code}/homework", { ...forRoom(pass), body }),
  open: (body: Partial<SettingsBody>) => request("post", "/api/rooms", { body: body as SettingsBody }),
  invitation: (pass: Pass) => read("/api/rooms/{code}/invitation", forRoom(pass)),
  readDesk: (pass: Pass) => read("/api/rooms/{code}/desk", forRoom(pass)),
  register: (pass: Pass) => read("/api/rooms/{code}/register", forRoom(pass)),
  changeSettings: (pass: Pass, body: Partial<SettingsBody>) =>
    request("patch", "/api/rooms/{code}", { ...forRoom(pass), body: body as SettingsBody }),
  startRound: (pass: Pass, round: number, absent: string[]) =>
    request("post", "/api/rooms/{code}/rounds", { ...forRoom(pass), body: { round, absent } }),
  seatLatecomers: (pass: Pass, round: number, players: string[]) =>
    request("post", "/api/rooms/{code}/rounds/{round}/tables", { ...forRoom(pass, { round }), body: { players } }),
  callLastTurns: (pass: Pass, round: number) =>
    request("post", "/api/rooms/{code}/rounds/{round}/last-turns", forRoom(pass, { round })),
  endRound: (pass: Pass, round: number) =>
    request("post", "/api/rooms/{code}/rounds/{round}/end", forRoom(pass, { round })),
  pause: (pass: Pass, paused: boolean) =>
    request("post", "/api/rooms/{code}/pause", { ...forRoom(pass), body: { paused } }),
  chooseBell: (pass: Pass, bell: Date | null) =>
    request("put", "/api/rooms/{code}/bell", { ...forRoom(pass), body: { bell: bell?.toISOString() ?? null } }),
  save: (pass: Pass) => request("post", "/api/rooms/{code}/save", forRoom(pass)),
  reseat: (pass: Pass, by: SeatingOrder) =>
    request("post", "/api/rooms/{code}/seating", { ...forRoom(pass), body: { by } }),
  changePlayer: (pass: Pass, id: string, body: PlayerChange) =>
    request("patch", "/api/rooms/{code}/players/{id}", { ...forRoom(pass, { id }), body }),
  remove: (pass: Pass, id: string) => request("delete", "/api/rooms/{code}/players/{id}", forRoom(pass, { id })),
  answer: (pass: Pass, answers: KnockAnswer[]) =>
    request("post", "/api/rooms/{code}/answers", { ...forRoom(pass), body: { answers } }),
  keepApart: (pass: Pass, [one = "", other = ""]: readonly string[], apart: boolean) =>
    request(apart ? "put" : "delete", "/api/rooms/{code}/apart/{one}/{other}", forRoom(pass, { one, other })),
  results: (pass: Pass) => requestFile("get", "/api/rooms/{code}/results.csv", forRoom(pass)),
  eraseNames: (pass: Pass) => request("delete", "/api/rooms/{code}/names", forRoom(pass)),
  close: (pass: Pass) => request("delete", "/api/rooms/{code}", forRoom(pass)),
};

export const tables = {
  skip: (pass: Pass, id: string, turn: number) =>
    request("post", "/api/tables/{id}/skips", { ...forTable(pass, id), body: { turn } }),
  handOver: (pass: Pass, id: string, player_id: string, computer: boolean) =>
    request("put", "/api/tables/{id}/stand-ins/{player_id}", {
      ...forTable(pass, id, { player_id }),
      body: { computer },
    }),
};

export const door = {
  knock: (code: string) =>
    request("post", "/api/rooms/{code}/knocks", {
      params: { path: { code } },
      body: { wants: "teacher" } as KnockBody,
    }),
  recover: (code: string, key: string, sign_out_others: boolean) =>
    request("post", "/api/rooms/{code}/recovery", { params: { path: { code } }, body: { key, sign_out_others } }),
};

export const staff = {
  signInPage: "/auth/sign-in?next=/teach",
  read: () => read("/api/staff"),
  rooms: () => read("/api/staff/rooms"),
  classes: () => read("/api/staff/classes"),
  signOut: (tokens: string[]) => request("post", "/api/staff/sign-out", { body: { tokens } }),
};
