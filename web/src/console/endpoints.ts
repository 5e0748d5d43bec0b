/** The console's endpoints. A cookie says who is asking, so the page never keeps the operator token. */

import { read, request } from "../api/request";

export const api = {
  entry: () => read("/api/console/entry"),
  enter: (token: string) => request("post", "/api/console/entry", { body: { token } }),
  leave: () => request("delete", "/api/console/entry"),
  health: () => read("/api/console/health"),
  schools: () => read("/api/console/schools"),
  rooms: (school?: string, after?: string) => read("/api/console/rooms", { params: { query: { school, after } } }),
  search: (text: string) => read("/api/console/search", { params: { query: { text } } }),
  room: (code: string) => read("/api/console/rooms/{code}", { params: { path: { code } } }),
  eraseNames: (code: string) => request("delete", "/api/console/rooms/{code}/names", { params: { path: { code } } }),
  replay: (id: string) => read("/api/console/tables/{id}/replay", { params: { path: { id } } }),
};
