import { Page } from "../../ui/page/Page";
import { Closed } from "../ClosedRoom";
import type { StageProps } from "../props";
import { RoomBar } from "../RoomBar";
import { Sheets } from "../Sheets";
import { Wall } from "../wall/Wall";
import { Lobby } from "./Lobby";
import { RoundResults } from "./RoundResults";

const STAGES = { lobby: Lobby, playing: Wall, results: RoundResults, closed: Closed };

/** What the class sees. Nothing under here may import from desk/. */
export function ProjectedPage(props: StageProps) {
  const Stage = STAGES[props.room.status];
  return (
    <Page bar={<RoomBar {...props} />} offline={props.lesson.live.offline.value}>
      <Stage {...props} />
      <Sheets {...props} />
    </Page>
  );
}
