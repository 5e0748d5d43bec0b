import { forRoom, type Pass } from "../api/endpoints";
import { read, request } from "../api/request";
import type { Schemas } from "../api/types";

export type Question = Schemas["QuestionView"];
export type QuestionBody = Partial<Schemas["QuestionBody"]>;

function about({ token }: Pass, id: string) {
  return { token, params: { path: { id } } };
}

export const questions = {
  readyMade: () => read("/api/positions"),
  // The generated type requires the fields that have defaults, and the server doesn't.
  ask: (pass: Pass, body: QuestionBody) =>
    request("post", "/api/rooms/{code}/questions", { ...forRoom(pass), body: body as Schemas["QuestionBody"] }),
  pauseRoom: (pass: Pass) => request("post", "/api/rooms/{code}/pause", { ...forRoom(pass), body: { paused: true } }),
  read: (pass: Pass, id: string) => read("/api/questions/{id}", about(pass, id)),
  choices: (pass: Pass, id: string) => read("/api/questions/{id}/choices", about(pass, id)),
  answer: (pass: Pass, id: string, cells: string[]) =>
    request("put", "/api/questions/{id}/answer", { ...about(pass, id), body: { cells } }),
  whoAnswered: (pass: Pass, id: string) => read("/api/questions/{id}/answers", about(pass, id)),
  reveal: (pass: Pass, id: string) => request("post", "/api/questions/{id}/reveal", about(pass, id)),
  show: (pass: Pass, id: string, cells: string[] | null) =>
    request("post", "/api/questions/{id}/show", { ...about(pass, id), body: { cells } }),
  best: (pass: Pass, id: string) => request("post", "/api/questions/{id}/best", about(pass, id)),
  close: (pass: Pass, id: string) => request("post", "/api/questions/{id}/close", about(pass, id)),
};
