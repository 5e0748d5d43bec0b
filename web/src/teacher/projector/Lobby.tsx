import "./lobby.css";
import type { PlannedTableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { useCatalogue } from "../../games/catalogue";
import { GUIDED_GAME } from "../../learn/endpoints";
import { t } from "../../locales/text";
import { InvitationCard, LoopbackNote } from "../../room/InvitationCard";
import { isComputer, type NameOf } from "../../room/names";
import { Cat } from "../../ui/Cat";
import { Icon } from "../../ui/Icon";
import type { Lesson } from "../lesson";
import { RoomNotices } from "../pace/RoomNotices";
import type { LessonProps } from "../props";
import { SeatingButton } from "../seating/SeatingSheet";
import { optionsOf, sizeThatWorks } from "../settings/gameOptions";
import { Child } from "./Child";
import { NextSizes, StartBar } from "./NextRound";

/** With more children than this, names are drawn smaller so that the whole class stays in view. */
const ROOMY_CLASS = 12;

export function Lobby(props: LessonProps) {
  const { room, invitation } = props;
  return (
    <div class="lobby">
      <div class="lobby-invitation">
        <InvitationCard code={room.code} invitation={invitation} byCard={Boolean(room.class_code)} />
        <RoomNotices {...props} />
        <LoopbackNote invitation={invitation} />
      </div>
      <div class="lobby-class" data-crowded={room.player_count > ROOMY_CLASS}>
        <div class="row spread">
          <h1 aria-live="polite">{t("lobby.count", { count: room.player_count })}</h1>
          <SeatingButton {...props} />
        </div>
        <Filling {...props} />
        <StartBar {...props}>
          <NextSizes room={room} />
        </StartBar>
      </div>
    </div>
  );
}

function Filling({ lesson, room, nameOf }: LessonProps) {
  const size = sizeThatWorks(optionsOf(useCatalogue() ?? [], room.settings.game), room.settings.table_size);
  const tables = room.teacher?.filling.length ? room.teacher.filling : [[]];
  const plannedFor = (player: unknown) =>
    room.teacher?.next_tables.find((table) => table.players.some((id) => id === player));
  return (
    <ol class="filling">
      {tables.map((players, index) => (
        <li key={players[0] ?? "empty"} class="card">
          <h2>{t("table.number", { number: index + 1 })}</h2>
          <ul>
            {Array.from({ length: Math.max(size, players.length) }, (_, seat) => players[seat] ?? seat).map(
              (player) => {
                const planned = plannedFor(player);
                return typeof player === "string" && planned ? (
                  <Arrival key={player} lesson={lesson} playerId={player} nameOf={nameOf} planned={planned} />
                ) : (
                  <EmptySeat key={player} seat={Number(player)} planned={plannedFor(players[0])} nameOf={nameOf} />
                );
              },
            )}
          </ul>
        </li>
      ))}
    </ol>
  );
}

function EmptySeat({ seat, planned, nameOf }: { seat: number; planned?: PlannedTableView; nameOf: NameOf }) {
  const player = planned?.players[seat];
  return player && isComputer(player) ? (
    <li class="child" data-colour="grey">
      <Cat colour="grey" robot />
      <span class="one-line">{nameOf(player)}</span>
    </li>
  ) : (
    <li class="child empty" aria-hidden="true" />
  );
}

/** A child in the lobby, in the colour that they would play if the round started now. */
function Arrival({
  planned,
  nameOf,
  ...child
}: {
  lesson: Lesson;
  playerId: string;
  nameOf: NameOf;
  planned: PlannedTableView;
}) {
  const colour = useGeometry(planned.variant)?.colourName(planned.players.indexOf(child.playerId) + 1) ?? "grey";
  return (
    <Child {...child} name={nameOf(child.playerId, colour)} colour={colour}>
      <Cat colour={colour} />
      {child.lesson.live.room.value?.teacher?.done[GUIDED_GAME]?.includes(child.playerId) && (
        <span class="guided" role="img" aria-label={t("task.guided")} title={t("task.guided")}>
          <Icon name="check" />
        </span>
      )}
    </Child>
  );
}
