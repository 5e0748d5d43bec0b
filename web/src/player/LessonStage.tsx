import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView } from "../api/types";
import { useFocusOnChange } from "../ui/page/focus";
import { Loading } from "../ui/page/Page";
import { Farewell } from "./Farewell";
import { Task } from "./lazyLearning";
import { PausedScreen } from "./PausedScreen";
import { Results } from "./Results";
import { Seated } from "./Seated";
import { Waiting } from "./Waiting";

interface Props {
  live: LiveRoom;
  room: RoomView;
  me: string;
  name: string;
}

/** What a child in the room sees at this point of the lesson. */
export function LessonStage({ live, room, me, name }: Props) {
  const tableId = ownTable(room, me)?.id;
  const table = tableId ? live.tables.value[tableId] : undefined;
  useFocusOnChange(`${room.status} ${room.paused} ${room.task} ${table?.id} ${table?.status}`);

  if (room.status === "closed") {
    return <Farewell room={room} />;
  }
  if (room.task && !room.paused) {
    return <Task key={room.task} pass={live.pass} room={room} task={room.task} name={name} />;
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
