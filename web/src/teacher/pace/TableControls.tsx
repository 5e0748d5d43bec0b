import { member } from "../../api/endpoints";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { useSettled } from "../../ui/useSettled";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { tables } from "../endpoints";
import type { Lesson } from "../lesson";

/** Skip and Undo ignore clicks as each turn begins, or a click meant for one child would land on the next. */
export function TableControls({ lesson, table }: { lesson: Lesson; table: TableView }) {
  const { id, turn } = table;
  const settled = useSettled(turn);
  const paused = table.status === "paused";
  return table.status === "finished" ? null : (
    <>
      <ActionButton look={paused ? "go" : ""} act={() => lesson.sendToTable((pass) => member.pause(pass, id, !paused))}>
        {paused ? <Icon name="play" /> : <LessonIcon name="pause" />}
        {t(paused ? "pace.resume" : "pace.pause")}
      </ActionButton>
      <ActionButton
        resting={!settled || !table.to_move}
        act={() => lesson.sendToTable((pass) => tables.skip(pass, id, turn))}
      >
        <Icon name="skip" />
        {t("wall.skip")}
      </ActionButton>
      <ActionButton
        resting={!settled || table.moves.length === 0}
        act={() => lesson.sendToTable((pass) => member.undo(pass, id, turn))}
      >
        <LessonIcon name="undo" />
        {t("pace.undo")}
      </ActionButton>
    </>
  );
}
