import "./projected.css";
import type { LessonProps } from "../props";
import { Prizes } from "./ChampionshipControls";
import { Leaders } from "./ProjectedChampionship";
import { Ladder } from "./ProjectedClub";

/** How a championship or a club stood when its room closed. */
export function FormatResults(props: LessonProps) {
  const { club, championship } = props.room;
  if (club) {
    return <Ladder {...props} club={club} />;
  }
  return championship?.finished ? (
    <>
      <Leaders {...props} championship={championship} />
      <Prizes {...props} championship={championship} />
    </>
  ) : null;
}
