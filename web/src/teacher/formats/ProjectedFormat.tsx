import "./projected.css";
import type { LessonProps } from "../props";
import { ProjectedChampionship } from "./ProjectedChampionship";
import { ProjectedClub } from "./ProjectedClub";

/** What the room sees of a championship or a club that hasn't closed. */
export function ProjectedFormat(props: LessonProps) {
  const { club, championship } = props.room;
  if (club) {
    return <ProjectedClub {...props} club={club} />;
  }
  return championship && <ProjectedChampionship {...props} championship={championship} />;
}
