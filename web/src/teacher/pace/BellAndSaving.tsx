import { serverNow } from "../../api/live/clock";
import type { RoomView } from "../../api/types";
import { t } from "../../locales/text";
import { ActionButton } from "../controls/ActionButton";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";
import { Field, InlineForm } from "../settings/InlineForm";
import { nextTimeAt } from "./bell";

export function BellAndSaving({ lesson, room }: LessonProps) {
  async function setBell(typed: (field: string) => string) {
    lesson.live.takeRoom(await rooms.chooseBell(lesson.live.pass, nextTimeAt(typed("bell"), serverNow())));
  }

  async function save() {
    await lesson.sendToRoom(rooms.save);
    if (!lesson.failure.value) {
      lesson.show(undefined);
    }
  }

  return (
    <>
      <div class="stack">
        <InlineForm submit={t("pace.bell.set")} act={setBell}>
          <Field label={t("pace.bell.time")}>
            <input type="time" name="bell" required />
          </Field>
        </InlineForm>
        {room.bell && (
          <div class="note row spread">
            <strong role="status">{t("pace.bell.at", { at: Date.parse(room.bell) })}</strong>
            <ActionButton look="small" act={() => lesson.sendToRoom((pass) => rooms.chooseBell(pass, null))}>
              {t("pace.bell.clear")}
            </ActionButton>
          </div>
        )}
        <p class="quiet">{t("pace.bell.how")}</p>
      </div>
      <label class="lesson-switch">
        <input
          type="checkbox"
          checked={lesson.settingsOf(room).mark_away}
          onChange={(event) => lesson.changeSettings({ mark_away: event.currentTarget.checked })}
        />
        {t("pace.markAway")}
      </label>
      {needsSaving(room) && (
        <div class="stack">
          <ActionButton act={save}>{t("pace.save")}</ActionButton>
          <p class="quiet">{t("pace.save.how")}</p>
        </div>
      )}
    </>
  );
}

export function bellTitle(room: RoomView): string {
  return t(needsSaving(room) ? "pace.bellAndSaving" : "pace.bell");
}

/** A championship or a club waits for its next meeting by itself. */
function needsSaving(room: RoomView): boolean {
  return !room.championship && !room.club;
}
