import { useEffect } from "preact/hooks";
import type { TableView } from "../api/types";
import type { Geometry } from "../board/geometry/geometry";
import { useGeometry } from "../board/geometry/useGeometry";
import { GoalMark, goalInWords } from "../games/challenges/goals";
import { type Challenge, challengeName, themeName } from "../games/challenges/path";
import { ThemeBadge } from "../games/challenges/ThemeBadge";
import { t } from "../locales/text";
import { homeworkPage } from "../profile/homework";
import { say } from "../table/commentary/liveRegion";
import { Icon } from "../ui/Icon";
import { BackLink } from "./BackLink";
import { movesMade, standing } from "./progress";

interface Props {
  challenge: Challenge;
  table: TableView;
  /** How many the player has now, if that is known. */
  corners: number | undefined;
  again(): void;
}

/** The goal, and how near it is, above the table for the whole of a try. */
export function GoalStrip({ challenge, table, corners, again }: Props) {
  const geometry = useGeometry(challenge.variant);
  const goal = goalNow(challenge, table, geometry);
  const homework = homeworkPage();
  const over = table.status === "finished";
  useEffect(() => {
    if (!over) {
      say(goal);
    }
  }, [goal]);
  return (
    <header class="goal-strip">
      <BackLink to={homework ?? `/challenges/${challenge.theme}`}>
        {homework ? t("profile.toHomework") : themeName(challenge.theme)}
      </BackLink>
      <div class="goal">
        <ThemeBadge theme={challenge.theme} />
        <div>
          <h1>{challengeName(challenge)}</h1>
          <p class="goal-words">
            {goal}
            {geometry && <GoalMark challenge={challenge} geometry={geometry} />}
          </p>
        </div>
        <p class="goal-standing" role="status">
          {standing(challenge, table, corners)}
        </p>
      </div>
      {!over && (
        <button type="button" class="button" disabled={movesMade(challenge, table) === 0} onClick={again}>
          <Icon name="turn" />
          <span>{t("challenges.again")}</span>
        </button>
      )}
    </header>
  );
}

function goalNow(challenge: Challenge, table: TableView, geometry?: Geometry): string {
  const { goal, within } = challenge;
  const made = movesMade(challenge, table);
  const goesOn = table.status !== "finished" && made > 0;
  // Any other first move would have ended the game, so the player has found the only move.
  if (goal === "only_move" && goesOn) {
    return t("challenges.found");
  }
  if (goal === "save_piece" && goesOn && made + 1 === within) {
    return t("challenges.placeIt");
  }
  return goalInWords(challenge, geometry);
}
