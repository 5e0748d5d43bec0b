import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";

/** Notices about the bell, a pause or a save. During a round, Resume is among the round's own controls. */
export function RoomNotices({ lesson, room }: LessonProps) {
  return (
    <div class="room-notices stack" role="status">
      {room.saved_until && <p class="note">{t("pace.savedUntil", { until: Date.parse(room.saved_until) })}</p>}
      {room.paused && room.status !== "playing" && !room.club && (
        <ActionButton look="go" act={() => lesson.sendToRoom((pass) => rooms.pause(pass, false))}>
          <Icon name="play" />
          {t("pace.resumeLesson")}
        </ActionButton>
      )}
      {room.last_turns && (
        <p class="note">
          <LessonIcon name="hourglass" />
          {t("pace.last.called")}
        </p>
      )}
      {room.bell && !room.adjourned && (
        <p class="note">
          <LessonIcon name="bell" />
          {t("pace.bell.at", { at: Date.parse(room.bell) })}
        </p>
      )}
    </div>
  );
}
