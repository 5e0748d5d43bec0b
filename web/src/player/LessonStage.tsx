import type { RoomView } from "../api/types";
import { useFocusOnChange } from "../ui/page/focus";
import { Loading } from "../ui/page/Page";
import { Farewell } from "./Farewell";
import { FormatStage } from "./formats/lazyStage";
import { Task } from "./lazyLearning";
import { PausedScreen } from "./PausedScreen";
import type { StageProps } from "./props";
import { Results } from "./Results";
import { Seated } from "./Seated";
import { Waiting } from "./Waiting";

/** What a child in the room sees at this point of the lesson. */
export function LessonStage({ live, room, me, name }: StageProps) {
  const tableId = ownTable(room, me)?.id;
  const table = tableId ? live.tables.value[tableId] : undefined;
  useFocusOnChange(`${room.status} ${room.paused} ${room.task} ${table?.id} ${table?.status}`);

  if (room.task && !room.paused && room.status !== "closed") {
    return <Task key={room.task} pass={live.pass} room={room} task={room.task} name={name} />;
  }
  if (room.championship || room.club) {
    return <FormatStage live={live} room={room} me={me} name={name} />;
  }
  if (room.status === "closed") {
    return <Farewell room={room} />;
  }
  if (room.status === "results") {
    return <Results pass={live.pass} room={room} table={table} me={me} name={name} />;
  }
  if (!tableId) {
    return room.paused ? (
      <PausedScreen room={room} name={name} />
    ) : (
      <Waiting pass={live.pass} room={room} name={name} />
    );
  }
  return table ? <Seated key={tableId} live={live} room={room} table={table} me={me} name={name} /> : <Loading />;
}

export function ownTable(room: RoomView, me: string) {
  return room.tables.find((table) => table.players.includes(me));
}
