import { useLayoutEffect, useState } from "preact/hooks";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { useSize } from "../../ui/useSize";
import { Downloads } from "../controls/Downloads";
import { RoundControls } from "../pace/RoundControls";
import { Sidebar } from "../projector/Sidebar";
import type { LessonProps } from "../props";
import { LAYOUTS, type Layout, storedLayout } from "./layout";
import { WallGrid } from "./WallGrid";
import { WallTable } from "./WallTable";

/** Every table of the round, live. */
export function Wall(props: LessonProps) {
  const { lesson, room, nameOf } = props;
  const [layout, setLayout] = useState(() => storedLayout.read() ?? "stacked");
  const [stack, { height }] = useSize<HTMLDivElement>();
  const tables = lesson.tablesOf(room);
  const finished = tables.filter((table) => table.status === "finished").length;

  // Until the teacher chooses, several tables stay stacked only while the screen shows them all.
  useLayoutEffect(() => {
    const bottom = (stack.current?.getBoundingClientRect().bottom ?? 0) + scrollY;
    if (!storedLayout.read() && tables.length > 1 && bottom > innerHeight) {
      setLayout("grid");
    }
  }, [height, tables.length]);

  function choose(chosen: Layout) {
    storedLayout.write(chosen);
    setLayout(chosen);
  }

  return (
    <div class="with-sidebar">
      <Sidebar {...props}>
        <section class="round card stack">
          <div>
            <h1>{t("wall.round", { round: room.round })}</h1>
            <p>{t("wall.progress", { finished, count: room.tables.length })}</p>
          </div>
          <RoundControls {...props} />
          <Choice
            label={t("wall.layout")}
            options={LAYOUTS}
            value={layout}
            nameOf={(option) => t(`wall.layout.${option}`)}
            onChoose={choose}
          />
          {layout === "stacked" && <TableLinks tables={tables} />}
        </section>
      </Sidebar>
      {layout === "grid" ? (
        <WallGrid {...props} />
      ) : (
        <div class="stack">
          <div class="stack" ref={stack}>
            {tables.map((table) => (
              <WallTable key={table.id} lesson={lesson} table={table} nameOf={nameOf} />
            ))}
          </div>
          <Downloads lesson={lesson} room={room} />
        </div>
      )}
    </div>
  );
}

function TableLinks({ tables }: { tables: TableView[] }) {
  return (
    <nav class="table-links row" aria-label={t("wall.tables")}>
      {tables.map(({ id, number, status }) => (
        <a
          key={id}
          href={`#table-${number}`}
          class={status === "finished" ? "button small go" : "button small"}
          aria-label={t("wall.goTo", { number, status })}
        >
          {number}
        </a>
      ))}
    </nav>
  );
}
