import type { Invitation, RoomView } from "../api/types";
import type { NameOf } from "../room/names";
import type { Lesson } from "./lesson";

/** What each stage of a lesson is drawn from. All of it is safe to project. */
export interface LessonProps {
  lesson: Lesson;
  room: RoomView;
  invitation: Invitation | undefined;
  nameOf: NameOf;
}
