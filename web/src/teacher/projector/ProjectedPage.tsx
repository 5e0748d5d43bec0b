import type { RoomView } from "../../api/types";
import { Page } from "../../ui/page/Page";
import { ClosedRoom } from "../ClosedRoom";
import { ProjectedFormat } from "../formats/ProjectedFormat";
import type { LessonProps } from "../props";
import { RoomBar } from "../RoomBar";
import { Sheets } from "../Sheets";
import { Wall } from "../wall/Wall";
import { Lobby } from "./Lobby";
import { ProjectedQuestion } from "./ProjectedQuestion";
import { RoundResults } from "./RoundResults";
import { hasTask, TaskStage } from "./TaskStage";

const STAGES = { lobby: Lobby, playing: Wall, results: RoundResults, closed: ClosedRoom };

/** What the class sees. dependency-cruiser makes sure that nothing in this folder imports from desk/. */
export function ProjectedPage(props: LessonProps) {
  const Stage = props.room.question ? ProjectedQuestion : hasTask(props.room) ? TaskStage : stageOf(props.room);
  return (
    <Page bar={<RoomBar {...props} />} offline={props.lesson.live.offline.value}>
      <Stage {...props} />
      <Sheets {...props} />
    </Page>
  );
}

function stageOf({ status, championship, club }: RoomView) {
  return (championship || club) && status !== "closed" ? ProjectedFormat : STAGES[status];
}
