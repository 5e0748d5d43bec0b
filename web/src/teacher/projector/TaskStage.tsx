import { ActivityPicture } from "../../learn/activities/ActivityPicture";
import { useActivities } from "../../learn/endpoints";
import { taskName } from "../../learn/words";
import { InvitationCard } from "../../room/InvitationCard";
import type { LessonProps } from "../props";
import { ClassProgress, TaskControls } from "../teach/ClassProgress";

export function hasTask({ task, status }: LessonProps["room"]): boolean {
  return task !== null && status !== "closed";
}

/** While the class works on a task. The code stays in view, for whoever comes late. */
export function TaskStage(props: LessonProps) {
  const { room, invitation } = props;
  const task = room.task ?? "";
  const activity = useActivities()?.find(({ id }) => id === task);
  return (
    <div class="lobby">
      <div class="lobby-invitation">
        <InvitationCard code={room.code} invitation={invitation} byCard={Boolean(room.class_code)} />
      </div>
      <div class="task-stage card">
        <div class="row">
          {activity && <ActivityPicture activity={activity} />}
          <h1>{taskName(task)}</h1>
        </div>
        <ClassProgress {...props} task={task} />
        <TaskControls {...props} />
      </div>
    </div>
  );
}
