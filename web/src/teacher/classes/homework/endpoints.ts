/** The endpoints of a class's homework. */

import { forRoom as forClass, type Pass } from "../../../api/endpoints";
import { read, request } from "../../../api/request";
import type { Schemas } from "../../../api/types";
import type { Exercise } from "../../../progress/types";

export type HomeworkGrid = Schemas["HomeworkGrid"];
export type HomeworkView = Schemas["HomeworkView"];

export const homework = {
  list: (pass: Pass) => read("/api/classes/{code}/homework", forClass(pass)),
  grid: (pass: Pass, id: string) => read("/api/classes/{code}/homework/{id}", forClass(pass, { id })),
  set: (pass: Pass, exercises: Exercise[], due: string) =>
    request("post", "/api/classes/{code}/homework", { ...forClass(pass), body: bodyOf(exercises, due) }),
  change: (pass: Pass, id: string, exercises: Exercise[], due: string) =>
    request("put", "/api/classes/{code}/homework/{id}", { ...forClass(pass, { id }), body: bodyOf(exercises, due) }),
  remove: (pass: Pass, id: string) => request("delete", "/api/classes/{code}/homework/{id}", forClass(pass, { id })),
  tries: (pass: Pass, id: string, exercise: string) =>
    read("/api/classes/{code}/pupils/{id}/tries/{exercise}", forClass(pass, { id, exercise })),
};

function bodyOf(exercises: Exercise[], due: string): Schemas["HomeworkBody"] {
  const named = (wanted: Exercise["kind"]) => exercises.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  const levels = exercises.flatMap(({ name, level }) => (level ? { variant: name, level } : []));
  return { challenges: named("challenge"), activities: named("activity"), levels, due };
}
