/** What the teacher puts up: a task on every child's screen, or a slide on every screen of her own. */

import { forRoom } from "../../api/endpoints";
import { request } from "../../api/request";
import type { RoomView, Schemas } from "../../api/types";
import type { Lesson, OpenSheet } from "../lesson";

/** Null ends the task. Once it is set the sheet closes, so that the teacher sees who is done. */
export async function setTask(lesson: Lesson, task: string | null): Promise<boolean> {
  await lesson.sendToRoom((pass) => request("put", "/api/rooms/{code}/task", { ...forRoom(pass), body: { task } }));
  return thenShow(lesson, undefined);
}

/** Null takes it down. */
export async function showSlide(lesson: Lesson, slide: Schemas["Slide"] | null): Promise<boolean> {
  await lesson.sendInTurn((pass) => request("put", "/api/rooms/{code}/slide", { ...forRoom(pass), body: { slide } }));
  return !lesson.failure.value;
}

/** From a sheet, which gives way to the slide. */
export async function openSlide(lesson: Lesson, topic: Schemas["Slide"]["topic"]): Promise<boolean> {
  await showSlide(lesson, { topic, page: 0 });
  return thenShow(lesson, undefined);
}

/** Moves on to another sheet or to none, unless the last command failed and this one has to say why. */
export function thenShow(lesson: Lesson, sheet: OpenSheet | undefined): boolean {
  const succeeded = !lesson.failure.value;
  if (succeeded) {
    lesson.show(sheet);
  }
  return succeeded;
}

/** The children who are here, in the order in which they joined. */
export function whoHasDone(room: RoomView, task: string): { done: string[]; notYet: string[] } {
  const finished = room.teacher?.done[task] ?? [];
  const all = room.players.map(({ id }) => id);
  return { done: all.filter((id) => finished.includes(id)), notYet: all.filter((id) => !finished.includes(id)) };
}
