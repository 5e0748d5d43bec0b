import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { linkTo } from "../location";
import { DataTable, Heading, Pending, Status, Time } from "../parts";
import { useAnswer } from "../useAnswer";
import { RoomActions } from "./RoomActions";

type Room = Schemas["RoomReport"];

const CLOSED_BECAUSE = { teacher: "by the teacher", idle: "after a long quiet", operator: "by an operator" };

export function RoomDetails({ code }: { code: string }) {
  const report = useAnswer(code, () => api.room(code));
  const room = report.answer;
  return (
    <>
      <section class="panel stack">
        <Heading>{`Room ${code}`}</Heading>
        {room ? <Facts room={room} /> : <Pending {...report} />}
        {room && !room.practice && <RoomActions room={room} onChanged={report.again} />}
      </section>
      {room && <Tables tables={room.tables} />}
    </>
  );
}

function Facts({ room }: { room: Room }) {
  const { game, table_size, turn_seconds, clock } = room.settings;
  const timer = turn_seconds ? `${turn_seconds} s a turn` : "no timer";
  return (
    <dl class="facts">
      <dt>School</dt>
      <dd>
        {room.school ? <a href={linkTo({ school: room.school })}>{room.school}</a> : "None"}
        {room.practice && ": this is a game outside class"}
      </dd>
      <dt>Opened</dt>
      <dd>
        <Time at={room.opened_at} />
      </dd>
      <dt>Status</dt>
      <dd>
        {room.status} {room.closed_at && <Time at={room.closed_at} />}
        {room.closed_because && `, ${CLOSED_BECAUSE[room.closed_because]}`}
      </dd>
      <dt>Game</dt>
      <dd>
        {game}, tables of {table_size}, {clock ? `${clock.seconds} s each and ${clock.increment} s a move` : timer}
      </dd>
      <dt>Players</dt>
      <dd>{room.players}</dd>
      <dt>Operators</dt>
      <dd>
        <a href={linkTo({ view: "audit", about: room.code })}>Who has read or changed it</a>
      </dd>
    </dl>
  );
}

function Tables({ tables }: { tables: Room["tables"] }) {
  return (
    <section class="panel stack">
      <h2>Tables</h2>
      {tables.length === 0 ? (
        <p>No round has started.</p>
      ) : (
        <DataTable label="Tables" columns={["Replay", "Players", "Moves", "Status"]}>
          {tables.map((table) => (
            <tr key={table.id}>
              <th scope="row">
                <a href={linkTo({ table: table.id })}>
                  Round {table.round}, table {table.number}
                </a>
              </th>
              <td>{table.players.join(", ")}</td>
              <td>{table.moves}</td>
              <td>
                <Status is={table.status} tone={table.status === "playing" ? "good" : undefined} />
              </td>
            </tr>
          ))}
        </DataTable>
      )}
    </section>
  );
}
