import { useState } from "preact/hooks";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { CloseRoomButton, EraseNames } from "../controls/Endings";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";

const DOORS = ["open", "approve", "locked"] as const;

export function DoorPanel({ lesson, room }: DeskProps) {
  const { door } = lesson.settingsOf(room);
  return (
    <Panel title={t("desk.door.title")}>
      <Choice
        label={t("desk.door.label")}
        options={DOORS}
        value={door}
        nameOf={(option) => t(`desk.door.${option}`)}
        onChoose={(chosen) => lesson.changeSettings({ door: chosen })}
      />
      <p class="quiet">{t(`desk.door.${door}.how`)}</p>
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
