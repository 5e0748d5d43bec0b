import type { LiveRoom } from "../../api/liveRoom";
import { request } from "../../api/request";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { TableIcon } from "./TableIcon";

export async function undoAt(live: LiveRoom, { id, turn }: TableView): Promise<void> {
  const { token } = live.pass;
  live.takeTable(await request<TableView>({ method: "POST", path: `/api/tables/${id}/undos`, token, body: { turn } }));
}

export function UndoButton({ disabled, onClick }: { disabled: boolean; onClick?(): void }) {
  return (
    <button type="button" class="button" disabled={disabled} onClick={onClick}>
      <TableIcon name="undo" />
      {t("play.undo")}
    </button>
  );
}
