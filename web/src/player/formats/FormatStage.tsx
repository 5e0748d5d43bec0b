import "./stages.css";
import type { StageProps } from "../props";
import { ChampionshipStage } from "./ChampionshipStage";
import { ClubStage } from "./ClubStage";

/** What a child sees in a championship or a club. */
export function FormatStage(props: StageProps) {
  const { club, championship } = props.room;
  if (club) {
    return <ClubStage {...props} club={club} />;
  }
  return championship && <ChampionshipStage {...props} championship={championship} />;
}
