import { useLayoutEffect } from "preact/hooks";
import type { RoomView } from "../api/types";
import { t } from "../locales/text";
import { cancelConfirmation } from "../ui/dialogs/ConfirmDialog";
import { Announcement } from "../ui/page/Page";
import { usePlayerTitle } from "./usePlayerTitle";

/** The whole room is paused, for a moment or until next lesson. It leaves nothing else to look at. */
export function PausedScreen({ room, name }: { room: RoomView; name: string }) {
  const savedUntil = room.adjourned && room.saved_until;
  const title = t(savedUntil ? "paused.saved" : "paused.title");
  usePlayerTitle(title, name);
  useLayoutEffect(cancelConfirmation, []);

  if (!savedUntil) {
    return (
      <Announcement title={title} mood="awake">
        <p>{t("paused.detail")}</p>
      </Announcement>
    );
  }
  return (
    <Announcement title={title}>
      <p>{t("paused.savedUntil", { until: Date.parse(savedUntil) })}</p>
      <strong class="held-up" dir="ltr" translate={false}>
        {room.code}
      </strong>
    </Announcement>
  );
}
