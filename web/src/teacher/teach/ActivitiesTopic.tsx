import { ActivityShelves } from "../../learn/activities/ActivityShelves";
import { Explorer } from "../../learn/explorer/Explorer";
import { t } from "../../locales/text";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { Sheet } from "../controls/Sheet";
import type { LessonProps } from "../props";
import { setTask } from "./tasks";

export function ActivitiesTopic({ lesson, room }: LessonProps) {
  return (
    <>
      <div class="row spread">
        <p>{t(room.status === "playing" ? "task.afterRound" : "task.choose")}</p>
        <button type="button" class="button" onClick={() => lesson.show({ kind: "explorer" })}>
          <LessonIcon name="enlarge" />
          {t("explorer.title")}
        </button>
      </div>
      <ActivityShelves
        card={({ id }, contents) => (
          <ActionButton look="activity-card" act={() => setTask(lesson, id)}>
            {contents}
          </ActionButton>
        )}
      />
    </>
  );
}

export function ExplorerSheet({ lesson, room }: LessonProps) {
  return (
    <Sheet lesson={lesson} title={t("explorer.title")} size="whole">
      <Explorer game={room.settings.game} />
    </Sheet>
  );
}
