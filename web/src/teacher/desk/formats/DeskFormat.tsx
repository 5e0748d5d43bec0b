import "./deskFormat.css";
import type { DeskProps } from "../props";
import { DeskChampionship } from "./DeskChampionship";
import { DeskClub } from "./DeskClub";

/** The desk's part of a championship or a club: the whole list, which the projector never shows. */
export function DeskFormat(props: DeskProps) {
  const { club, championship } = props.room;
  if (club) {
    return <DeskClub {...props} club={club} />;
  }
  return championship && <DeskChampionship {...props} championship={championship} />;
}
