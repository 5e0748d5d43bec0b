/** Closing the room and erasing its names, neither of which can be undone. */

import { t } from "../../locales/text";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { rooms } from "../endpoints";
import type { Lesson } from "../lesson";
import type { LessonProps } from "../props";
import { ActionButton } from "./ActionButton";

export function CloseRoomButton({ lesson, look }: { lesson: Lesson; look?: string }) {
  async function close() {
    const room = lesson.live.room.value;
    // At the end of a lunchtime it is easy to press this for something that was meant to last the term.
    const lasting = room?.club ? "club" : room?.championship?.finished === false ? "championship" : undefined;
    const detail = lasting ? t(`close.${lasting}`) : t("close.detail");
    if (await ask({ title: t("close.question"), detail, yes: t("close.yes") })) {
      await lesson.sendToRoom(rooms.close);
    }
  }
  return (
    <ActionButton act={close} look={look}>
      {t("close.button")}
    </ActionButton>
  );
}

export function EraseNames({ lesson, room }: LessonProps) {
  async function erase() {
    if (await ask({ title: t("erase.question"), detail: t("erase.detail"), yes: t("erase.yes") })) {
      await lesson.sendToRoom(rooms.eraseNames);
    }
  }
  const anyLeft = !room.names_erased || room.players.some(({ name }) => name);
  return (
    <>
      {anyLeft && <ActionButton act={erase}>{t("erase.button")}</ActionButton>}
      <p role="status">{!anyLeft && t("erase.done")}</p>
    </>
  );
}
