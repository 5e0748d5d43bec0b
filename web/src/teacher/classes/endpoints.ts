/** The endpoints of a class. A pass holds the class's code and the teacher's token for it. */

import { forRoom as forClass, type Pass } from "../../api/endpoints";
import { read, request, requestFile } from "../../api/request";
import type { Schemas, SettingsBody } from "../../api/types";

export type ClassView = Schemas["ClassView"];
export type ListedChild = Schemas["ListedChildBody"];
export type ListMatch = Schemas["Match"];
export type ListReading = Schemas["ListReading"];
export type PrintedCard = Schemas["PrintedCard"];
export type PupilView = Schemas["PupilView"];

export interface ReadingOptions {
  column?: number;
  surname_first?: boolean;
  two_on_a_line?: boolean;
}

export const classes = {
  open: (name: string) => request("post", "/api/classes", { body: { name } }),
  read: (pass: Pass) => read("/api/classes/{code}", forClass(pass)),
  rename: (pass: Pass, name: string) => request("patch", "/api/classes/{code}", { ...forClass(pass), body: { name } }),
  keep: (pass: Pass) => request("post", "/api/classes/{code}/keep", forClass(pass)),
  end: (pass: Pass) => request("delete", "/api/classes/{code}", forClass(pass)),
  key: (pass: Pass) => read("/api/classes/{code}/key", forClass(pass)),
  recover: (code: string, key: string, sign_out_others: boolean) =>
    request("post", "/api/classes/{code}/recovery", { params: { path: { code } }, body: { key, sign_out_others } }),
  /** What is left out is as the last lesson had it. */
  openLesson: (pass: Pass, settings: Partial<SettingsBody> = {}) =>
    request("post", "/api/classes/{code}/lessons", { ...forClass(pass), body: settings as SettingsBody }),
  enterLesson: (pass: Pass, room: string) =>
    request("post", "/api/classes/{code}/lessons/{room}/teachers", forClass(pass, { room })),
  cards: (pass: Pass) => read("/api/classes/{code}/cards", forClass(pass)),
};

export const lists = {
  read: ({ code, token }: Pass, list: Blob, query: ReadingOptions) =>
    request("post", "/api/classes/{code}/lists/read", {
      token,
      params: { path: { code }, query },
      body: "",
      bodySerializer: () => list,
      headers: { "Content-Type": "application/octet-stream" },
    }),
  preview: (pass: Pass, children: ListedChild[]) =>
    request("post", "/api/classes/{code}/lists/preview", { ...forClass(pass), body: { children } }),
  save: (pass: Pass, children: ListedChild[], list_version: number) =>
    request("post", "/api/classes/{code}/lists", { ...forClass(pass), body: { children, list_version } }),
};

export const pupils = {
  change: (pass: Pass, id: string, body: Schemas["PupilBody"]) =>
    request("patch", "/api/classes/{code}/pupils/{id}", { ...forClass(pass, { id }), body }),
  keepApart: (pass: Pass, one: string, other: string, apart: boolean) =>
    request(apart ? "put" : "delete", "/api/classes/{code}/apart/{one}/{other}", forClass(pass, { one, other })),
  replaceCard: (pass: Pass, id: string) =>
    request("post", "/api/classes/{code}/pupils/{id}/card", forClass(pass, { id })),
  move: (pass: Pass, id: string, to: Pass) =>
    request("post", "/api/classes/{code}/pupils/{id}/move", { ...forClass(pass, { id }), body: { token: to.token } }),
  export: (pass: Pass, id: string) =>
    requestFile("get", "/api/classes/{code}/pupils/{id}/export", forClass(pass, { id })),
  erase: (pass: Pass, id: string) => request("delete", "/api/classes/{code}/pupils/{id}", forClass(pass, { id })),
};

export const teachers = {
  invite: (pass: Pass, hands_over: boolean) =>
    request("post", "/api/classes/{code}/invitations", { ...forClass(pass), body: { hands_over } }),
  withdraw: (pass: Pass, id: string) =>
    request("delete", "/api/classes/{code}/invitations/{id}", forClass(pass, { id })),
  join: (code: string, invitation: string) =>
    request("post", "/api/classes/{code}/teachers", { params: { path: { code } }, body: { invitation } }),
  makeLead: (pass: Pass, id: string) =>
    request("post", "/api/classes/{code}/teachers/{id}/lead", forClass(pass, { id })),
  remove: (pass: Pass, id: string) => request("delete", "/api/classes/{code}/teachers/{id}", forClass(pass, { id })),
};
