import "./classwork.css";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import type { LessonProps } from "../props";
import { PauseButton } from "./PauseButton";
import { setTask, whoHasDone } from "./tasks";

interface Props extends LessonProps {
  task: string;
  /** Those who haven't finished are named only at the desk. */
  namesEverybody?: boolean;
}

/** Who has finished a task. */
export function ClassProgress({ room, nameOf, task, namesEverybody }: Props) {
  const { done, notYet } = whoHasDone(room, task);
  return (
    <div class="class-progress stack">
      <p role="status">
        <progress value={done.length} max={Math.max(1, room.player_count)} aria-hidden="true" />
        {t("task.done", { count: done.length, total: room.player_count })}
      </p>
      <ul class="row" aria-label={t("task.finished")}>
        {done.map((id) => (
          <li key={id} data-done="true">
            <Icon name="check" />
            <bdi>{nameOf(id)}</bdi>
          </li>
        ))}
      </ul>
      {namesEverybody && notYet.length > 0 && (
        <>
          <h3>{t("task.notYet")}</h3>
          <ul class="row" aria-label={t("task.notYet")}>
            {notYet.map((id) => (
              <li key={id}>
                <bdi>{nameOf(id)}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

export function TaskControls(props: LessonProps) {
  return (
    <div class="row">
      <PauseButton {...props} />
      <ActionButton look="primary" act={() => setTask(props.lesson, null)}>
        <Icon name="flag" />
        {t("task.end")}
      </ActionButton>
    </div>
  );
}
