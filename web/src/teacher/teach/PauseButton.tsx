import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";

/** Stops every child's screen, whether they are practising, at a task or in a game. */
export function PauseButton({ lesson, room }: LessonProps) {
  const { paused } = room;
  return (
    <ActionButton look={paused ? "go" : ""} act={() => lesson.sendToRoom((pass) => rooms.pause(pass, !paused))}>
      {paused ? <Icon name="play" /> : <LessonIcon name="pause" />}
      {t(paused ? "teaching.resume" : "teaching.pause")}
    </ActionButton>
  );
}
