import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { TableView } from "../api/types";
import { useGeometry } from "../board/geometry/useGeometry";
import { goalInWords } from "../games/goals";
import { t } from "../locales/text";
import { say } from "../table/commentary/liveRegion";
import { Icon, LineIcon } from "../ui/Icon";
import type { Challenge } from "./endpoints";
import { GoalBadge } from "./GoalBadge";
import { movesMade, standing } from "./progress";

interface Props {
  challenge: Challenge;
  number: number;
  table: TableView;
  again(): void;
}

/** The goal, and how near it is, above the table for the whole of a try. */
export function GoalStrip({ challenge, number, table, again }: Props) {
  const goal = useGoalInWords(challenge, table);
  const over = table.status === "finished";
  useEffect(() => {
    if (!over) {
      say(goal);
    }
  }, [goal]);
  return (
    <header class="goal-strip">
      <Link to="/challenges" class="button goal-back">
        <LineIcon path="M20 12H4M11 5l-7 7 7 7" />
        <span>{t("challenges.all")}</span>
      </Link>
      <div class="goal">
        <GoalBadge goal={challenge.goal} />
        <div>
          <h1>{t("challenges.numbered", { number })}</h1>
          <p class="goal-words">{goal}</p>
        </div>
        <p class="goal-standing" role="status">
          {standing(challenge, table)}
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

function useGoalInWords(challenge: Challenge, table: TableView): string {
  const { goal, variant } = challenge;
  const geometry = useGeometry(variant);
  // Any other first move would have ended the game, so the player has found the only move.
  if (goal === "only_move" && table.status !== "finished" && movesMade(challenge, table) > 0) {
    return t("challenges.found");
  }
  return goalInWords(challenge, geometry);
}
