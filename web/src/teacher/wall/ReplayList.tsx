import type { RoomTableView } from "../../api/types";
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
  const { lesson, nameOf } = props;
  return (
    <Sheet lesson={lesson} title={t("replay.list")} size="wide">
      <ul class="replay-list">
        {finishedGames(props).map(({ id, round, number, players }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => lesson.show({ kind: "replay", id })}>
              {t("downloads.game", { round, number })}
              <small class="row">
                {players.map((player) => (
                  <bdi key={player}>{nameOf(player)}</bdi>
                ))}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

function finishedGames({ lesson, room }: LessonProps): RoomTableView[] {
  const isOver = ({ id, round }: RoomTableView) =>
    room.status !== "playing" || round < room.round || lesson.live.tables.value[id]?.status === "finished";
  return room.teacher?.games.filter(isOver) ?? [];
}
