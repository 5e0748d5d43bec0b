import { useState } from "preact/hooks";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { CloseRoomButton, EraseNames } from "../controls/Endings";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";

const DOORS = ["open", "approve", "locked"] as const;

export function DoorPanel({ lesson, room }: DeskProps) {
  const chosen = lesson.settingsOf(room).door;
  // In a class's lesson a card always gets in, and a name always waits, so there is no third way.
  const doors = room.class_code ? DOORS.filter((option) => option !== "approve") : DOORS;
  const door = doors.find((option) => option === chosen) ?? "open";
  return (
    <Panel title={t("desk.door.title")}>
      <Choice
        label={t("desk.door.label")}
        options={doors}
        value={door}
        nameOf={(option) => t(`desk.door.${option}`)}
        onChoose={(option) => lesson.changeSettings({ door: option })}
      />
      <p class="quiet">{t(room.class_code && door === "open" ? "desk.door.cards" : `desk.door.${door}.how`)}</p>
    </Panel>
  );
}

/** The room's recovery key, and the ways to end it. */
export function RoomPanel(props: DeskProps) {
  const key = props.desk.recovery_key;
  return (
    <Panel title={t("desk.room")}>
      {key && <RecoveryKey letters={key} />}
      <div class="row">
        <CloseRoomButton lesson={props.lesson} />
        <EraseNames {...props} />
      </div>
    </Panel>
  );
}

function RecoveryKey({ letters }: { letters: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <p class="quiet">{t("desk.key.how")}</p>
      <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
        {t(shown ? "desk.key.hide" : "desk.key.show")}
      </button>
      {shown && (
        <strong class="recovery-key note" dir="ltr" translate={false}>
          {letters.match(/.{1,4}/g)?.join("-")}
        </strong>
      )}
    </>
  );
}
