/** The HTTP routes of games outside class. */

import { read, request } from "../../api/request";
import type { Pass } from "../../api/routes";
import type { components } from "../../api/schema";
import type { RoomView, TableView } from "../../api/types";

type Schemas = components["schemas"];

export type FriendInvitation = Schemas["FriendInvitation"];
export type GiantBody = Schemas["GiantBody"];
export type OpenedGame = Schemas["SoloGame"];
export type SeatBody = Schemas["SeatBody"];
export type SoloBody = GiantBody & Partial<Schemas["SoloBody"]>;
export type SoloView = Schemas["SoloView"];

function post<Answer>(path: string, body: unknown, pass?: Pass): Promise<Answer> {
  return request({ method: "POST", path: `/api/${path}`, token: pass?.token, body });
}

export const opening = {
  quickPlay: (body: SoloBody) => post<OpenedGame>("solo", body),
  giant: (body: GiantBody) => post<OpenedGame>("giant", body),
  asGuest: (invitation: string, retry_key: string) => post<OpenedGame>("solo/guests", { invitation, retry_key }),
};

export const inRoom = {
  invitations: ({ code, token }: Pass) => read<FriendInvitation[]>(`/api/solo/${code}/invitations`, token),
  inviteAgain: (pass: Pass, player_id: string) =>
    post<FriendInvitation[]>(`solo/${pass.code}/invitations`, { player_id }, pass),
  rematch: (pass: Pass, round: number) => post<RoomView>(`solo/${pass.code}/rematches`, { round }, pass),
  endGiant: (pass: Pass, round: number) => post<RoomView>(`giant/${pass.code}/endings`, { round }, pass),
};

export const atTable = {
  pause: (pass: Pass, { id }: TableView, paused: boolean) => post<TableView>(`tables/${id}/pause`, { paused }, pass),
  resign: (pass: Pass, { id }: TableView, player_id: string) =>
    post<TableView>(`tables/${id}/resignations`, { player_id }, pass),
  computer: ({ token }: Pass, id: string) =>
    read<{ waiting: "starting" | "queued" | null }>(`/api/tables/${id}/computer`, token),
};
