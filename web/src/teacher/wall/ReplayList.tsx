import type { RoomTableView, RoomView } from "../../api/types";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../controls/Sheet";
import type { LessonProps } from "../props";

export function ReplaysButton({ look = "", ...props }: LessonProps & { look?: string }) {
  return finishedGames(props).length === 0 ? null : (
    <button type="button" class={`button ${look}`} onClick={() => props.lesson.show({ kind: "replays" })}>
      <Icon name="play" />
      {t("replay.list")}
    </button>
  );
}

export function ReplayList(props: LessonProps) {
  const { lesson } = props;
  return (
    <Sheet lesson={lesson} title={t("replay.list")} size="wide">
      <GameList {...props} onChoose={(id) => lesson.show({ kind: "replay", id })} />
    </Sheet>
  );
}

export function GameList({ onChoose, ...props }: LessonProps & { onChoose(id: string): void }) {
  return (
    <ul class="replay-list">
      {finishedGames(props).map(({ id, round, number, players }) => (
        <li key={id}>
          <button type="button" class="button" onClick={() => onChoose(id)}>
            {gameTitle(props.room, { round, number })}
            <small class="row">
              {players.map((player) => (
                <bdi key={player}>{props.nameOf(player)}</bdi>
              ))}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A club has no rounds, and numbers its games instead. */
export function gameTitle(room: RoomView, { round, number }: Pick<RoomTableView, "round" | "number">): string {
  return t(room.club ? "downloads.clubGame" : "downloads.game", { round, number });
}

export function finishedGames({ lesson, room }: LessonProps): RoomTableView[] {
  const inPlay = new Set(room.status === "playing" ? room.tables.map(({ id }) => id) : []);
  const isOver = ({ id }: RoomTableView) => !inPlay.has(id) || lesson.live.tables.value[id]?.status === "finished";
  return room.teacher?.games.filter(isOver) ?? [];
}
