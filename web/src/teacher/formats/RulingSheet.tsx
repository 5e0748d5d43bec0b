import { member } from "../../api/endpoints";
import type { RoomView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Rulings } from "../../formats/Rulings";
import { rich, t } from "../../locales/text";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { Loading } from "../../ui/page/Page";
import { ActionButton } from "../controls/ActionButton";
import { Sheet } from "../controls/Sheet";
import type { Lesson } from "../lesson";
import type { LessonProps } from "../props";
import { rulings } from "./endpoints";

/** For a championship's game. Anywhere else it draws nothing. */
export function RulingButton({ lesson, room, id }: { lesson: Lesson; room: RoomView; id: string }) {
  const isOver = lesson.live.tables.value[id]?.status === "finished";
  return room.championship && room.status !== "closed" ? (
    <button type="button" class="button" onClick={() => lesson.show({ kind: "ruling", id })}>
      {t(isOver ? "ruling.change" : "ruling.forfeitOne")}
    </button>
  ) : null;
}

/** The teacher forfeits a game for one of its players or, once it is over, corrects its result. */
export function RulingSheet({ lesson, room, nameOf, id }: LessonProps & { id: string }) {
  const { live } = lesson;
  useFetched(id, async () => live.takeTable(await member.table(live.pass, id)));
  const table = live.tables.value[id];
  const isOver = table?.status === "finished";
  const named = (player: string) => ({ name: <bdi>{nameOf(player)}</bdi> });
  const correct = (winner: string | null) => lesson.sendToRoom((pass) => rulings.correct(pass, id, winner));

  async function forfeit(player: string) {
    const title = rich("ruling.forfeit.question", named(player));
    if (isOver || (await ask({ title, detail: t("ruling.forfeit.detail"), yes: t("ruling.forfeit.yes") }))) {
      await lesson.sendToRoom((pass) => rulings.forfeit(pass, id, player));
    }
  }

  return (
    <Sheet lesson={lesson} title={table && t("ruling.title", { round: table.round, number: table.number })}>
      {table ? (
        <>
          <ul class="stack">
            {table.seats.map(({ player_id, points }) => (
              <li key={player_id}>{rich("ruling.score", { ...named(player_id), points })}</li>
            ))}
          </ul>
          <Rulings room={room} table={id} nameOf={nameOf} />
          {isOver && (
            <>
              <h3>{t("ruling.correct")}</h3>
              <div class="row">
                {table.seats.map(({ player_id }) => (
                  <ActionButton key={player_id} act={() => correct(player_id)}>
                    <span>{rich("ruling.won", named(player_id))}</span>
                  </ActionButton>
                ))}
                <ActionButton act={() => correct(null)}>{t("ruling.tied")}</ActionButton>
              </div>
            </>
          )}
          <h3>{t("ruling.forfeitOne")}</h3>
          <div class="row">
            {table.seats.map(({ player_id }) => (
              <ActionButton key={player_id} look="danger" act={() => forfeit(player_id)}>
                <span>{rich("ruling.forfeits", named(player_id))}</span>
              </ActionButton>
            ))}
          </div>
          <p class="quiet">{t("ruling.how")}</p>
        </>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
