import { t } from "../../locales/text";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";

/** What the teacher can do to every table at once. */
export function RoundControls({ lesson, room }: LessonProps) {
  const statuses = lesson.tablesOf(room).map(({ status }) => status);
  const somePlay = statuses.includes("playing");
  const allPaused = !somePlay && (room.paused || statuses.includes("paused"));
  // Children with no game stay paused with the room, even after every table has been resumed by itself.
  const partlyResumed = somePlay && room.paused;

  async function callLastTurns() {
    if (await ask({ title: t("pace.last.question"), detail: t("pace.last.detail"), yes: t("pace.last.yes") })) {
      await lesson.sendToRoom((pass) => rooms.callLastTurns(pass, room.round));
    }
  }

  async function endNow() {
    if (await ask({ title: t("end.question"), detail: t("end.detail"), yes: t("end.yes") })) {
      await lesson.sendToRoom((pass) => rooms.endRound(pass, room.round));
    }
  }

  return (
    <div class="round-controls row">
      <ActionButton
        look={allPaused ? "go" : "primary"}
        act={() => lesson.sendToRoom((pass) => rooms.pause(pass, !allPaused))}
      >
        {allPaused ? <Icon name="play" /> : <LessonIcon name="pause" />}
        {t(allPaused ? "pace.resumeAll" : "pace.pauseAll")}
      </ActionButton>
      {partlyResumed && (
        <ActionButton look="go" act={() => lesson.sendToRoom((pass) => rooms.pause(pass, false))}>
          <Icon name="play" />
          {t("pace.resumeAll")}
        </ActionButton>
      )}
      {!room.last_turns && (
        <ActionButton act={callLastTurns}>
          <LessonIcon name="hourglass" />
          {t("pace.last.button")}
        </ActionButton>
      )}
      <ActionButton look="danger" act={endNow}>
        <Icon name="flag" />
        {t("end.button")}
      </ActionButton>
    </div>
  );
}
