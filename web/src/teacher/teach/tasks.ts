/** The class's task: an activity, or the guided game, on every child's screen. */

import { forRoom } from "../../api/endpoints";
import { request } from "../../api/request";
import type { RoomView } from "../../api/types";
import type { Lesson, OpenSheet } from "../lesson";

/** Null ends the task. Once it is set the sheet closes, so that the teacher sees who is done. */
export async function setTask(lesson: Lesson, task: string | null): Promise<boolean> {
  await lesson.sendToRoom((pass) => request("put", "/api/rooms/{code}/task", { ...forRoom(pass), body: { task } }));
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
