import type { Invitation, RoomView } from "../api/types";
import type { NameOf } from "../room/names";
import type { Lesson } from "./lesson";

/** The props of every part of the teacher's pages. All of it is safe to project. */
export interface LessonProps {
  lesson: Lesson;
  room: RoomView;
  invitation: Invitation | undefined;
  nameOf: NameOf;
}
