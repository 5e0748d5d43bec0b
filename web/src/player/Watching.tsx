import "./watching.css";
import { useEffect, useState } from "preact/hooks";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView, TableView } from "../api/types";
import { Board, Layer } from "../board/Board";
import { useGeometry } from "../board/geometry/useGeometry";
import { LastMove, StartMarks } from "../board/marks";
import { t } from "../locales/text";
import { type NameOf, namesIn } from "../room/names";
import { Seats } from "../table/status/Seats";
import { TurnBanner } from "../table/status/TurnBanner";
import { Choice } from "../ui/Choice";
import { Loading } from "../ui/page/Page";
import { usePlayerTitle } from "./usePlayerTitle";

interface Props {
  live: LiveRoom;
  room: RoomView;
  ownTable: string;
  name: string;
}

/** One of the other tables, live. */
export function Watching({ live, room, ownTable, name }: Props) {
  const others = room.tables.filter(({ id }) => id !== ownTable);
  const [number, setNumber] = useState(others[0]?.number ?? 0);
  const table = live.tables.value[others.find((other) => other.number === number)?.id ?? ""];
  const title = t("finished.watching", { number });
  usePlayerTitle(title, name);

  useEffect(() => {
    live.followAllTables(true);
    return () => live.followAllTables(false);
  }, [live]);

  return (
    <section class="watching">
      <h1 class="visually-hidden">{title}</h1>
      <Choice
        label={t("finished.table")}
        options={others.map((other) => other.number)}
        value={number}
        nameOf={String}
        onChoose={setNumber}
      />
      {table ? <WatchedTable key={table.id} table={table} nameOf={namesIn(room)} /> : <Loading />}
    </section>
  );
}

function WatchedTable({ table, nameOf }: { table: TableView; nameOf: NameOf }) {
  const geometry = useGeometry(table.variant);
  if (!geometry) {
    return <Loading />;
  }
  const lastMove = table.moves[table.moves.length - 1];
  return (
    <>
      <TurnBanner table={table} geometry={geometry} nameOf={nameOf} />
      <div class="watched-board">
        <Board geometry={geometry} moves={table.moves} label={t("table.board", { count: table.moves.length })}>
          <Layer geometry={geometry}>
            <StartMarks geometry={geometry} moves={table.moves} />
            {lastMove && <LastMove key={table.moves.length} cells={geometry.named(lastMove.cells)} />}
          </Layer>
        </Board>
      </div>
      <Seats table={table} geometry={geometry} nameOf={nameOf} />
    </>
  );
}
