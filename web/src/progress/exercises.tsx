import "./progress.css";
import { Miniature } from "../board/Miniature";
import { challengeName, type PathStep, usePath, useTheme } from "../games/challenges/path";
import { ActivityPicture } from "../learn/activities/ActivityPicture";
import { useActivities } from "../learn/endpoints";
import { taskName } from "../learn/words";
import { t, wordFor } from "../locales/text";
import { Cat } from "../ui/Cat";
import { Icon, LineIcon } from "../ui/Icon";
import type { Exercise, Mark } from "./types";

const MARKS = {
  not_started: <LineIcon path="M8 12h8" />,
  tried: <LineIcon path="M4 20l1-5L16 4l4 4L9 19z" />,
  solved: <Icon name="check" />,
};

export function useExerciseNames(): (exercise: Exercise) => string {
  const path = usePath();
  return ({ kind, name, level }) => {
    if (kind === "challenge") {
      const step = path?.find(({ id }) => id === name);
      return step ? challengeName(step) : t("exercise.challenge");
    }
    return level ? t("exercise.level", { level, game: wordFor("variant", name) }) : taskName(name);
  };
}

export function ExercisePicture({ exercise: { kind, name } }: { exercise: Exercise }) {
  const step = usePath()?.find(({ id }) => kind === "challenge" && id === name);
  const activity = useActivities()?.find(({ id }) => kind === "activity" && id === name);
  return (
    <span class="exercise-picture" aria-hidden="true">
      {step && <ChallengePicture step={step} />}
      {activity && <ActivityPicture activity={activity} />}
      {kind === "level" && <Cat colour="blue" robot />}
    </span>
  );
}

function ChallengePicture({ step }: { step: PathStep }) {
  const challenge = useTheme(step.theme)?.find(({ id }) => id === step.id);
  return challenge ? <Miniature variant={challenge.variant} pieces={challenge.setup} stars={challenge.stars} /> : null;
}

export function markInWords({ status, earlier }: Mark): string {
  return t(earlier ? "mark.earlier" : `mark.${status}`);
}

/** Each status has its own shape and word as well as its colour. */
export function MarkBadge({ mark }: { mark: Mark }) {
  return (
    <span class="mark" data-status={mark.status} data-earlier={mark.earlier}>
      {MARKS[mark.status]}
      <span>{markInWords(mark)}</span>
    </span>
  );
}

export function solvedIn(marks: readonly Mark[]): number {
  return marks.filter(({ status }) => status === "solved").length;
}
