import { t } from "../../locales/text";
import type { LessonProps } from "../props";
import { finishedGames, GameList } from "../wall/ReplayList";

export function ReviewsTopic(props: LessonProps) {
  return finishedGames(props).length > 0 ? (
    <GameList {...props} onChoose={(id) => props.lesson.show({ kind: "review", id })} />
  ) : (
    <p class="note">{t("teaching.noGames")}</p>
  );
}
