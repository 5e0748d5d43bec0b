/** The endpoints of games outside class. */

import { forRoom, forTable, type Pass } from "../api/endpoints";
import { read, request } from "../api/request";
import type { Schemas } from "../api/types";

export type FriendInvitation = Schemas["FriendInvitation"];
export type GiantBody = Schemas["GiantBody"];
export type OpenedGame = Schemas["SoloGame"];
export type SeatBody = Schemas["SeatBody"];
type SoloBody = Schemas["SoloBody"];
export type SoloView = Schemas["SoloView"];

export const soloGames = {
  quickPlay: (body: GiantBody & Partial<SoloBody>) => request("post", "/api/solo", { body: body as SoloBody }),
  giant: (body: GiantBody) => request("post", "/api/giant", { body }),
  asGuest: (invitation: string, retry_key: string) =>
    request("post", "/api/solo/guests", { body: { invitation, retry_key } }),
};

export const inRoom = {
  invitations: (pass: Pass) => read("/api/solo/{code}/invitations", forRoom(pass)),
  inviteAgain: (pass: Pass, player_id: string) =>
    request("post", "/api/solo/{code}/invitations", { ...forRoom(pass), body: { player_id } }),
  rematch: (pass: Pass, round: number) =>
    request("post", "/api/solo/{code}/rematches", { ...forRoom(pass), body: { round } }),
  endGiant: (pass: Pass, round: number) =>
    request("post", "/api/giant/{code}/endings", { ...forRoom(pass), body: { round } }),
};

export const atTable = {
  resign: (pass: Pass, id: string, player_id: string) =>
    request("post", "/api/tables/{id}/resignations", { ...forTable(pass, id), body: { player_id } }),
  computer: (pass: Pass, id: string) => read("/api/tables/{id}/computer", forTable(pass, id)),
};
