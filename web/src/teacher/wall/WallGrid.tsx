import "./grid.css";
import type { TableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t } from "../../locales/text";
import { Clock } from "../../table/status/Clock";
import { LessonIcon } from "../controls/LessonIcon";
import type { LessonProps } from "../props";
import { gridFor, narrowGridFor } from "./layout";
import { Scores } from "./Scores";
import { TableState, WallBoard } from "./WallBoard";

/** The whole class at once. A click anywhere on a table opens it large. */
export function WallGrid({ narrow = false, ...props }: LessonProps & { narrow?: boolean }) {
  const { columns, rows } = (narrow ? narrowGridFor : gridFor)(props.room.tables.length);
  return (
    <div class="wall-grid" data-rows={rows} style={{ "--columns": columns, "--rows": rows }}>
      {props.lesson.tablesOf(props.room).map((table) => (
        <Tile key={table.id} table={table} {...props} />
      ))}
    </div>
  );
}

function Tile({ lesson, table, nameOf }: LessonProps & { table: TableView }) {
  const geometry = useGeometry(table.variant);
  const title = t("table.number", { number: table.number });
  return geometry ? (
    <section class="wall-tile card" aria-label={title}>
      <div class="tile-head" data-colour={geometry.colourName(table.colour_to_move ?? 0)}>
        <h2>
          <button type="button" aria-haspopup="dialog" onClick={() => lesson.show({ kind: "table", id: table.id })}>
            {title}
            <LessonIcon name="enlarge" />
          </button>
        </h2>
        <Clock table={table} />
      </div>
      <WallBoard geometry={geometry} moves={table.moves}>
        <TableState table={table} />
      </WallBoard>
      <Scores table={table} geometry={geometry} nameOf={nameOf} current={table.to_move} />
    </section>
  ) : null;
}
