import type { LessonProps } from "../props";
import type { DeskView } from "../types";

/** What the desk is drawn from. Its `nameOf` gives flagged and removed children's real names. */
export interface DeskProps extends LessonProps {
  desk: DeskView;
}
