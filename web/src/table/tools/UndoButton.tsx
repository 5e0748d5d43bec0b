import { member } from "../../api/endpoints";
import type { LiveRoom } from "../../api/live/liveRoom";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { TableIcon } from "../TableIcon";

export async function undoAt(live: LiveRoom, { id, turn }: TableView): Promise<void> {
  live.takeTable(await member.undo(live.pass, id, turn));
}

export function UndoButton({ disabled, onClick }: { disabled: boolean; onClick?(): void }) {
  return (
    <button type="button" class="button" disabled={disabled} onClick={onClick}>
      <TableIcon name="undo" />
      {t("play.undo")}
    </button>
  );
}
