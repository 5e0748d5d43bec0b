import { useState } from "preact/hooks";
import type { Pass } from "../../../api/endpoints";
import type { Schemas } from "../../../api/types";
import { useGeometry } from "../../../board/geometry/useGeometry";
import { goalInWords } from "../../../games/challenges/goals";
import { type PathStep, usePath, useTheme } from "../../../games/challenges/path";
import { WorkPicture } from "../../../learn/activities/ActivityPicture";
import { useActivities } from "../../../learn/endpoints";
import { t } from "../../../locales/text";
import { BoardSteps } from "../../../progress/BoardSteps";
import { useExerciseNames } from "../../../progress/exercises";
import type { Exercise, PlayedBoard } from "../../../progress/types";
import { Overlay } from "../../../ui/dialogs/Overlay";
import { Loading } from "../../../ui/page/Page";
import { usePolled } from "../../usePolled";
import type { PupilView } from "../endpoints";
import { PupilName } from "../PupilName";
import { homework } from "./endpoints";

type Tries = Schemas["Tries"];

interface Props {
  pass: Pass;
  pupil: PupilView;
  exercise: Exercise;
  onClose(): void;
}

/** One pupil's latest tries at one exercise, as they happen. */
export function TriesSheet({ pass, pupil, exercise, onClose }: Props) {
  const tries = usePolled(exercise.id, () => homework.tries(pass, pupil.id, exercise.id)).answer;
  return (
    <Overlay title={<PupilName pupil={pupil} />} onClose={onClose}>
      <p>
        <strong>{useExerciseNames()(exercise)}</strong> · {tries && inShort(tries)}
      </p>
      {!tries ? (
        <Loading />
      ) : exercise.kind === "activity" ? (
        <HandedIn exercise={exercise} work={tries.work} />
      ) : (
        <Games exercise={exercise} games={tries.games} />
      )}
    </Overlay>
  );
}

function inShort({ solved_at, brought, opened, misses, games, work }: Tries): string {
  if (solved_at) {
    return t(brought ? "tries.brought" : "tries.solved", { at: Date.parse(solved_at), misses });
  }
  if (misses + games.length + work.length > 0) {
    return t("tries.unsolved", { misses });
  }
  return t(opened ? "tries.onlyOpened" : "tries.none");
}

function Games({ exercise, games }: { exercise: Exercise; games: Tries["games"] }) {
  const [chosen, choose] = useState<string>();
  const step = usePath()?.find(({ id }) => exercise.kind === "challenge" && id === exercise.name);
  const shown = games.find(({ at }) => at === chosen) ?? games[0];
  return shown ? (
    <>
      <div class="tries-list">
        {games.map(({ at, outcome }) => (
          <button
            key={at}
            type="button"
            class="homework-pick button small"
            aria-pressed={at === shown.at}
            onClick={() => choose(at)}
          >
            {t("tries.game", { at: Date.parse(at), outcome: outcome ?? "open" })}
          </button>
        ))}
      </div>
      {!shown.board ? (
        <p>{t("steps.gone")}</p>
      ) : step ? (
        <ChallengeTry key={shown.at} step={step} board={shown.board} />
      ) : (
        <BoardSteps key={shown.at} board={shown.board} />
      )}
    </>
  ) : null;
}

function ChallengeTry({ step, board }: { step: PathStep; board: PlayedBoard }) {
  const challenge = useTheme(step.theme)?.find(({ id }) => id === step.id);
  const geometry = useGeometry(board.variant);
  return (
    <>
      <p class="note">{challenge && goalInWords(challenge, geometry)}</p>
      <BoardSteps board={board} stars={challenge?.stars} />
    </>
  );
}

function HandedIn({ exercise, work }: { exercise: Exercise; work: Tries["work"] }) {
  const activity = useActivities()?.find(({ id }) => id === exercise.name);
  return activity ? (
    <ol class="tries-work stack">
      {work.map(({ at, work: handedIn, verdict: { code, done, of } }) => (
        <li key={at} class="stack">
          <p>
            <strong>{t(`tries.verdict.${code}`)}</strong> {t("tries.work", { done, total: of, at: Date.parse(at) })}
          </p>
          <WorkPicture activity={activity} work={handedIn} />
        </li>
      ))}
    </ol>
  ) : null;
}
