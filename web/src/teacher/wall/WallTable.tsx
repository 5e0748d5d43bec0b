import "./wall.css";
import type { SeatView, TableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t, wordFor } from "../../locales/text";
import type { NameOf } from "../../room/names";
import { Seats } from "../../table/status/Seats";
import { TurnBanner } from "../../table/status/TurnBanner";
import { LessonIcon } from "../controls/LessonIcon";
import { RemoveButton } from "../controls/RemoveButton";
import type { Lesson } from "../lesson";
import { TableControls } from "../pace/TableControls";
import { TableState, WallBoard } from "./WallBoard";

interface Props {
  lesson: Lesson;
  table: TableView;
  nameOf: NameOf;
}

/** One table of the stacked wall. */
export function WallTable(props: Props) {
  const { table } = props;
  const title = t("table.number", { number: table.number });
  return (
    <section id={`table-${table.number}`} class="wall-table" aria-label={title}>
      <h2 class="wall-title">
        {title}
        <small>{wordFor("variant", table.variant)}</small>
      </h2>
      <LiveTable {...props} />
      <div class="wall-controls row">
        <TableControls {...props} />
        <OpenTableButton {...props} />
      </div>
    </section>
  );
}

export function LiveTable({ lesson, table, nameOf }: Props) {
  const geometry = useGeometry(table.variant);
  const removeButton = ({ player_id, computer, removed }: SeatView) =>
    !computer && !removed && <RemoveButton lesson={lesson} playerId={player_id} name={nameOf(player_id)} />;
  return geometry ? (
    <>
      <TurnBanner table={table} geometry={geometry} nameOf={nameOf} />
      <WallBoard geometry={geometry} moves={table.moves}>
        <TableState table={table} />
      </WallBoard>
      <Seats table={table} geometry={geometry} nameOf={nameOf} actionFor={removeButton} />
    </>
  ) : null;
}

export function OpenTableButton({ lesson, table }: Omit<Props, "nameOf">) {
  const finished = table.status === "finished";
  return (
    <button
      type="button"
      class="button"
      onClick={() => lesson.show({ kind: finished ? "replay" : "table", id: table.id })}
    >
      <LessonIcon name="enlarge" />
      {t(finished ? "replay.open" : "wall.enlarge")}
    </button>
  );
}
