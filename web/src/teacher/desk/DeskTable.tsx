/** The desk's lists of children: at a table, and in any other group. */

import type { ComponentChildren } from "preact";
import type { TableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t } from "../../locales/text";
import { TableControls } from "../pace/TableControls";
import { TableState } from "../wall/WallBoard";
import { OpenTableButton } from "../wall/WallTable";
import { Panel } from "./Panel";
import { PlayerRow } from "./PlayerRow";
import type { DeskProps } from "./props";

/** Its children are more controls. */
export function DeskTable({
  table,
  children,
  ...props
}: DeskProps & { table: TableView; children?: ComponentChildren }) {
  const geometry = useGeometry(table.variant);
  return (
    <Panel
      anchor={`table-${table.number}`}
      title={t("table.number", { number: table.number })}
      aside={<TableState table={table} />}
    >
      <ul class="pupils">
        {table.seats.map((seat) => (
          <PlayerRow
            key={seat.player_id}
            id={seat.player_id}
            seat={seat}
            colour={geometry?.colourName(seat.colours[0] ?? 0)}
            toMove={seat.player_id === table.to_move}
            {...props}
          />
        ))}
      </ul>
      <div class="desk-table-controls">
        <TableControls lesson={props.lesson} table={table} />
        <OpenTableButton lesson={props.lesson} table={table} />
        {children}
      </div>
    </Panel>
  );
}

type GroupProps = DeskProps & { title: string; ids: readonly string[]; aside?: ComponentChildren };

export function Group({ title, ids, aside, ...props }: GroupProps) {
  return ids.length === 0 ? null : (
    <Panel title={title} aside={aside}>
      <ul class="pupils">
        {ids.map((id) => (
          <PlayerRow key={id} id={id} {...props} />
        ))}
      </ul>
    </Panel>
  );
}
