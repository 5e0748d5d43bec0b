import { t } from "../../locales/text";
import { Standings } from "../../podium/Standings";
import { RoomNotices } from "../pace/RoomNotices";
import { RoundControls } from "../pace/RoundControls";
import { SeatLatecomers } from "../pace/SeatLatecomers";
import { StartBar } from "../projector/NextRound";
import { SeatingButton } from "../seating/SeatingSheet";
import { DeskTable, Group } from "./DeskTable";
import { DeskFormat } from "./formats/DeskFormat";
import { Panel } from "./Panel";
import { Progress } from "./Progress";
import type { DeskProps } from "./props";

/** The whole class, table by table: as they play now, or as Start would seat them. */
export function DeskRound(props: DeskProps) {
  const { room, desk } = props;
  const playing = room.status === "playing";
  const isLesson = !room.championship && !room.club;
  const Round = playing ? ThisRound : NextRound;
  const removed = desk.players.filter((child) => child.removed).map(({ id }) => id);
  return (
    <>
      {isLesson ? <Round {...props} /> : <DeskFormat {...props} />}
      {playing && isLesson && (
        <Group title={t("wall.waiting")} ids={room.waiting} aside={<SeatLatecomers {...props} />} {...props} />
      )}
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
