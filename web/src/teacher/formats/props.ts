import type { Championship, Club } from "../../formats/types";
import type { LessonProps } from "../props";

export type ChampionshipProps = LessonProps & { championship: Championship };
export type ClubProps = LessonProps & { club: Club };
