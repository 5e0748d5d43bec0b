import { forTable, type Pass } from "../../api/endpoints";
import { request } from "../../api/request";

export const rulings = {
  forfeit: (pass: Pass, table: string, player_id: string) =>
    request("post", "/api/tables/{id}/forfeits", { ...forTable(pass, table), body: { player_id } }),
  correct: (pass: Pass, table: string, winner: string | null) =>
    request("put", "/api/tables/{id}/result", { ...forTable(pass, table), body: { winner } }),
};
