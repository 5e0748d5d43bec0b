import { PositionPicker } from "../../question/PositionPicker";
import type { LessonProps } from "../props";
import { finishedGames } from "../wall/ReplayList";

export function AskTopic(props: LessonProps) {
  const { lesson, room } = props;
  return (
    <PositionPicker
      pass={lesson.live.pass}
      settings={room.settings}
      gamesOver={finishedGames(props).length}
      onAsked={() => lesson.show(undefined)}
    />
  );
}
