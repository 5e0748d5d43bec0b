import { GUIDED_GAME } from "../../learn/endpoints";
import { taskName } from "../../learn/words";
import { ClassProgress, TaskControls } from "../teach/ClassProgress";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";

/** Who has done the class's task. With none set, it is about the guided game, once somebody has finished that. */
export function TaskPanel(props: DeskProps) {
  const { room } = props;
  const guided = room.status === "lobby" && room.teacher?.done[GUIDED_GAME];
  const task = room.task ?? (guided ? GUIDED_GAME : undefined);
  return task ? (
    <Panel title={taskName(task)}>
      <ClassProgress {...props} task={task} namesEverybody />
      {room.task && <TaskControls {...props} />}
    </Panel>
  ) : null;
}
