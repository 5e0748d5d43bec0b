/** What a child learns in a room. It is fetched only once it is wanted. */

import type { Pass } from "../api/endpoints";
import type { RoomView } from "../api/types";
import { ClassTask } from "../learn/ClassTask";
import { GuidedGame } from "../learn/guide/GuidedGame";
import { playerIn } from "../learn/learner";
import { taskName } from "../learn/words";
import { t } from "../locales/text";
import { usePlayerTitle } from "./usePlayerTitle";

interface Props {
  pass: Pass;
  room: RoomView;
}

export function Task({ pass, room, task, name }: Props & { task: string; name: string }) {
  usePlayerTitle(taskName(task), name);
  return (
    <>
      <h1 class="visually-hidden">{taskName(task)}</h1>
      <ClassTask task={task} variant={room.next_variant} learner={playerIn(pass, room.you ?? "")} />
    </>
  );
}

export function FirstGame({ pass, room, practise }: Props & { practise(): void }) {
  return (
    <GuidedGame variant={room.next_variant} learner={playerIn(pass, room.you ?? "")}>
      <button type="button" class="button large go" onClick={practise}>
        {t("finished.practise")}
      </button>
    </GuidedGame>
  );
}
