/** The HTTP routes for getting into a room, following it, and playing. */

import { read, request, requestFile } from "./request";
import type * as Api from "./types";

/** What a teacher or a player holds to be let into a room. */
export interface Pass {
  code: string;
  token: string;
}

const room = (code: string) => `/api/rooms/${encodeURIComponent(code)}`;
const table = (id: string) => `/api/tables/${id}`;

export const anyone = {
  openRoom: (body: Partial<Api.SettingsBody>) => request<Api.OpenedRoom>({ method: "POST", path: "/api/rooms", body }),
  join: (code: string, name: string) =>
    request<Api.Joined>({ method: "POST", path: `${room(code)}/players`, body: { name } }),
  claimSeat: (code: string, name: string) =>
    request<Api.Knock>({ method: "POST", path: `${room(code)}/knocks`, body: { wants: "seat", name } }),
  door: ({ token }: Pass) => read<Api.DoorView>("/api/door", token),
  variant: (id: string) => read<Api.VariantView>(`/api/variants/${id}`),
};

export const member = {
  heartbeat: ({ token }: Pass, allTables = false) =>
    read<Api.Heartbeat>(`/api/heartbeat${allTables ? "?all_tables=true" : ""}`, token),
  room: ({ code, token }: Pass) => read<Api.RoomView>(room(code), token),
  table: ({ token }: Pass, id: string) => read<Api.TableView>(table(id), token),
  gameFile: ({ token }: Pass, id: string) => requestFile({ path: `${table(id)}/game.blksgf`, token }),
};

export const player = {
  placements: ({ token }: Pass, id: string) => read<Api.PlacementsView>(`${table(id)}/placements`, token),
  move: ({ token }: Pass, id: string, turn: number, cells: string[]) =>
    request<Api.TableView>({ method: "POST", path: `${table(id)}/moves`, token, body: { turn, cells } }),
};

export const teacher = {
  invitation: ({ code, token }: Pass) => read<Api.Invitation>(`${room(code)}/invitation`, token),
  changeSettings: ({ code, token }: Pass, body: Partial<Api.SettingsBody>) =>
    request<Api.RoomView>({ method: "PATCH", path: room(code), token, body }),
  startRound: ({ code, token }: Pass, round: number) =>
    request<Api.RoomView>({ method: "POST", path: `${room(code)}/rounds`, token, body: { round } }),
  endRound: ({ code, token }: Pass, round: number) =>
    request<Api.RoomView>({ method: "POST", path: `${room(code)}/rounds/${round}/end`, token }),
  skip: ({ token }: Pass, id: string, turn: number) =>
    request<Api.TableView>({ method: "POST", path: `${table(id)}/skips`, token, body: { turn } }),
  remove: ({ code, token }: Pass, playerId: string) =>
    request<void>({ method: "DELETE", path: `${room(code)}/players/${playerId}`, token }),
  closeRoom: ({ code, token }: Pass) => request<Api.RoomView>({ method: "DELETE", path: room(code), token }),
  results: ({ code, token }: Pass) => requestFile({ path: `${room(code)}/results.csv`, token }),
};
