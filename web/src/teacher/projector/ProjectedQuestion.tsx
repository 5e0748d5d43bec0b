import { t } from "../../locales/text";
import { TeachersQuestion } from "../../question/TeachersQuestion";
import type { LessonProps } from "../props";

/** The code stays up, for children who come late. */
export function ProjectedQuestion({ lesson, room, invitation }: LessonProps) {
  return room.question ? (
    <>
      <TeachersQuestion key={room.question} live={lesson.live} room={room} id={room.question} />
      <p class="question-invitation quiet">
        {t("teaching.join")}{" "}
        <strong dir="ltr" translate={false}>
          {invitation?.address.replace(/^http:\/\//, "")} · {room.code}
        </strong>
      </p>
    </>
  ) : null;
}
