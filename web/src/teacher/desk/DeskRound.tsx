import type { TableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t } from "../../locales/text";
import { Standings } from "../../podium/Standings";
import { RoomNotices } from "../pace/RoomNotices";
import { RoundControls } from "../pace/RoundControls";
import { TableControls } from "../pace/TableControls";
import { StartBar } from "../projector/NextRound";
import { SeatingButton } from "../seating/SeatingSheet";
import { TableState } from "../wall/WallBoard";
import { OpenTableButton } from "../wall/WallTable";
import { Panel } from "./Panel";
import { PlayerRow } from "./PlayerRow";
import { Progress } from "./Progress";
import type { DeskProps } from "./props";

/** The whole class, table by table: as they play now, or as Start would seat them. */
export function DeskRound(props: DeskProps) {
  const { room, desk } = props;
  const playing = room.status === "playing";
  const removed = desk.players.filter((child) => child.removed).map(({ id }) => id);
  return (
    <>
      {playing ? <ThisRound {...props} /> : <NextRound {...props} />}
      {playing && <Group title={t("wall.waiting")} ids={room.waiting} {...props} />}
      <Group title={t("desk.removed")} ids={removed} {...props} />
    </>
  );
}

function ThisRound(props: DeskProps) {
  const { lesson, room } = props;
  const tables = lesson.tablesOf(room);
  const finished = tables.filter(({ status }) => status === "finished").length;
  const progress = <p class="quiet">{t("wall.progress", { finished, count: room.tables.length })}</p>;
  return (
    <>
      <Panel title={t("wall.round", { round: room.round })} aside={progress}>
        <RoomNotices {...props} />
        <RoundControls {...props} />
        <Progress {...props} />
      </Panel>
      <div class="desk-tables">
        {tables.map((table) => (
          <DeskTable key={table.id} table={table} {...props} />
        ))}
      </div>
    </>
  );
}

function DeskTable({ table, ...props }: DeskProps & { table: TableView }) {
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
      </div>
    </Panel>
  );
}

function NextRound(props: DeskProps) {
  const { room, nameOf } = props;
  return (
    <>
      <Panel title={t("lobby.count", { count: room.player_count })} aside={<SeatingButton {...props} />}>
        <RoomNotices {...props} />
        <StartBar {...props} />
      </Panel>
      <div class="desk-tables">
        {room.teacher?.next_tables.map(({ number, players }) => (
          <Group key={number} title={t("table.number", { number })} ids={players} {...props} />
        ))}
      </div>
      <Standings room={room} nameOf={nameOf} everyone />
    </>
  );
}

function Group({ title, ids, ...props }: DeskProps & { title: string; ids: readonly string[] }) {
  return ids.length === 0 ? null : (
    <Panel title={title}>
      <ul class="pupils">
        {ids.map((id) => (
          <PlayerRow key={id} id={id} {...props} />
        ))}
      </ul>
    </Panel>
  );
}
