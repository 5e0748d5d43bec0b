/** The routes for running a lesson, which children's browsers never load. */

import { type Call, read, request } from "../../api/request";
import type { Pass } from "../../api/routes";
import type { Knock, OpenedRoom, RoomView, TableView } from "../../api/types";
import type * as Api from "./types";

const room = (code: string) => `/api/rooms/${encodeURIComponent(code)}`;

function toRoom<Answer = RoomView>({ code, token }: Pass, method: Call["method"], path: string, body?: unknown) {
  return request<Answer>({ method, path: `${room(code)}/${path}`, token, body });
}

function toTable({ token }: Pass, method: Call["method"], path: string, body: unknown) {
  return request<TableView>({ method, path: `/api/tables/${path}`, token, body });
}

export const rooms = {
  pause: (pass: Pass, paused: boolean) => toRoom(pass, "POST", "pause", { paused }),
  callLastTurns: (pass: Pass, round: number) => toRoom(pass, "POST", `rounds/${round}/last-turns`),
  chooseBell: (pass: Pass, bell: Date | null) => toRoom(pass, "PUT", "bell", { bell }),
  save: (pass: Pass) => toRoom(pass, "POST", "save"),
  reseat: (pass: Pass, by: Api.SeatingOrder) => toRoom(pass, "POST", "seating", { by }),
  changePlayer: (pass: Pass, id: string, change: Api.PlayerChange) => toRoom(pass, "PATCH", `players/${id}`, change),
  answer: (pass: Pass, answers: Api.Answer[]) => toRoom(pass, "POST", "answers", { answers }),
  keepApart: (pass: Pass, pair: readonly string[], apart: boolean) =>
    toRoom<void>(pass, apart ? "PUT" : "DELETE", `apart/${pair.join("/")}`),
  eraseNames: (pass: Pass) => toRoom<void>(pass, "DELETE", "names"),
  readDesk: ({ code, token }: Pass) => read<Api.DeskView>(`${room(code)}/desk`, token),
};

export const tables = {
  pause: (pass: Pass, id: string, paused: boolean) => toTable(pass, "POST", `${id}/pause`, { paused }),
  undo: (pass: Pass, id: string, turn: number) => toTable(pass, "POST", `${id}/undos`, { turn }),
  handOver: (pass: Pass, id: string, playerId: string, computer: boolean) =>
    toTable(pass, "PUT", `${id}/stand-ins/${playerId}`, { computer }),
};

export const door = {
  knock: (code: string) => request<Knock>({ method: "POST", path: `${room(code)}/knocks`, body: { wants: "teacher" } }),
  recover: (code: string, key: string, signOutOthers: boolean) =>
    request<OpenedRoom>({
      method: "POST",
      path: `${room(code)}/recovery`,
      body: { key, sign_out_others: signOutOthers },
    }),
};

export const staff = {
  signInPage: "/auth/sign-in?next=/teach",
  read: () => read<Api.StaffView>("/api/staff"),
  rooms: () => read<Api.StaffRooms>("/api/staff/rooms"),
  signOut: () => request<void>({ method: "POST", path: "/api/staff/sign-out" }),
};
