/** The console's endpoints. A cookie says who is asking, so the page never keeps the operator token. */

import { read, request } from "../api/request";

export const api = {
  entry: () => read("/api/console/entry"),
  enter: (token: string) => request("post", "/api/console/entry", { body: { token } }),
  leave: () => request("delete", "/api/console/entry"),
  health: () => read("/api/console/health"),
  schools: () => read("/api/console/schools"),
  rooms: (query: Partial<Record<"school" | "since" | "before" | "after", string>>) =>
    read("/api/console/rooms", { params: { query } }),
  search: (text: string) => read("/api/console/search", { params: { query: { text } } }),
  room: (code: string) => read("/api/console/rooms/{code}", { params: { path: { code } } }),
  eraseNames: (code: string) => request("delete", "/api/console/rooms/{code}/names", { params: { path: { code } } }),
  closeRoom: (code: string) => request("delete", "/api/console/rooms/{code}", { params: { path: { code } } }),
  endTokens: (code: string) => request("delete", "/api/console/rooms/{code}/tokens", { params: { path: { code } } }),
  giveBack: (code: string) => request("post", "/api/console/rooms/{code}/recovery-key", { params: { path: { code } } }),
  findChildren: (school: string, name: string) =>
    request("post", "/api/console/children/search", { body: { school, name } }),
  childReport: (id: string[]) => read("/api/console/children", { params: { query: { id } } }),
  eraseChild: (id: string) => request("delete", "/api/console/children/{id}", { params: { path: { id } } }),
  usage: () => read("/api/console/usage"),
  audit: (about?: string, before?: string) => read("/api/console/audit", { params: { query: { about, before } } }),
  replay: (id: string) => read("/api/console/tables/{id}/replay", { params: { path: { id } } }),
};
