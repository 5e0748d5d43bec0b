import { Link } from "wouter-preact";
import { t } from "../locales/text";
import { CloseRoomButton } from "./controls/Endings";
import { LessonIcon } from "./controls/LessonIcon";
import { bellTitle } from "./pace/BellAndSaving";
import type { LessonProps } from "./props";
import { TeachButton } from "./teach/TeachSheet";
import { ReplaysButton } from "./wall/ReplayList";

export function RoomBar(props: LessonProps) {
  const { lesson, room } = props;
  const open = room.status !== "closed";
  const knocks = open ? (room.teacher?.knocks ?? 0) : 0;
  return (
    <div class="room-bar row">
      <span role="status">{knocks > 0 && t("desk.knocksWaiting", { count: knocks })}</span>
      {open && (
        <button
          type="button"
          class={knocks > 0 ? "button small sunny" : "button small"}
          onClick={() => lesson.show({ kind: "wayToDesk" })}
        >
          <LessonIcon name="lock" />
          {t("desk.title")}
        </button>
      )}
      {open && (
        <button type="button" class="button small" onClick={() => lesson.show({ kind: "bell" })}>
          <LessonIcon name="bell" />
          {bellTitle(room)}
        </button>
      )}
      {open && <TeachButton lesson={lesson} />}
      <ReplaysButton look="small" {...props} />
      <Link to="/teach" class="button small">
        {t("open.yourRooms")}
      </Link>
      {open && <CloseRoomButton lesson={lesson} look="small" />}
    </div>
  );
}
