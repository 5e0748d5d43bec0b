import "./closeUp.css";
import { member } from "../../api/endpoints";
import { useFetched } from "../../api/useFetched";
import { Rulings } from "../../formats/Rulings";
import { t } from "../../locales/text";
import { useHasReview } from "../../podium/LookBackButton";
import { Loading } from "../../ui/page/Page";
import { Sheet } from "../controls/Sheet";
import { RulingButton } from "../formats/RulingSheet";
import { TableControls } from "../pace/TableControls";
import type { LessonProps } from "../props";
import { AskAboutMove } from "../teach/asking";
import { Replay } from "./Replay";
import { gameTitle } from "./ReplayList";
import { LiveTable } from "./WallTable";

/** One table, as large as the screen: live while it plays, and then as a replay. */
export function CloseUp({ lesson, room, nameOf, id, fromStart }: LessonProps & { id: string; fromStart: boolean }) {
  const { live } = lesson;
  // Only the present round's tables arrive by themselves.
  useFetched(id, async () => live.takeTable(await member.table(live.pass, id)));
  const game = [...room.tables, ...(room.teacher?.games ?? [])].find((other) => other.id === id);
  const table = live.tables.value[id];
  const hasReview = useHasReview(table);
  const title = game && gameTitle(room, game);
  const tools = (step: number) => (
    <div class="replay-tools row">
      {table && <AskAboutMove lesson={lesson} table={table} move={step} />}
      {hasReview && (
        <button type="button" class="button" onClick={() => lesson.show({ kind: "review", id })}>
          {t("teaching.review")}
        </button>
      )}
      <RulingButton lesson={lesson} room={room} id={id} />
      {room.championship && <Rulings room={room} table={id} nameOf={nameOf} />}
    </div>
  );
  return (
    <Sheet lesson={lesson} title={title} size="whole">
      {!table && <Loading />}
      {table?.status === "finished" && <Replay table={table} nameOf={nameOf} fromStart={fromStart} tools={tools} />}
      {table && table.status !== "finished" && (
        <div class="close-up">
          <LiveTable lesson={lesson} table={table} nameOf={nameOf} />
          <div class="wall-controls row">
            <TableControls lesson={lesson} table={table} />
            <RulingButton lesson={lesson} room={room} id={id} />
          </div>
        </div>
      )}
    </Sheet>
  );
}
