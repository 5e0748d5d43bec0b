import { Link } from "wouter-preact";
import { t } from "../../locales/text";
import { noonOf, today } from "../../progress/days";
import { ExercisePicture, MarkBadge, solvedIn, useExerciseNames } from "../../progress/exercises";
import type { MarkedHomework } from "../../progress/types";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/useAction";
import { playLevel } from "./playLevel";

export function isDone({ marks }: MarkedHomework): boolean {
  return solvedIn(marks) === marks.length;
}

export function HomeworkCard({ homework }: { homework: MarkedHomework }) {
  const { id, due, exercises, marks } = homework;
  const nameOf = useExerciseNames();
  const { failure, run } = useAction();
  const done = isDone(homework);
  return (
    <section class="my-homework card stack" data-done={done}>
      <div class="row">
        <h2>{t("me.homework.due", { at: noonOf(due) })}</h2>
        <p role="status">
          {done ? t("me.homework.done") : t("homework.tally", { count: solvedIn(marks), total: marks.length })}
        </p>
      </div>
      {!done && due < today() && <p class="note">{t("me.homework.late")}</p>}
      <ul>
        {exercises.map((exercise, index) => {
          const mark = marks[index];
          const contents = (
            <>
              <ExercisePicture exercise={exercise} />
              {nameOf(exercise)} {mark && <MarkBadge mark={mark} />}
            </>
          );
          const { kind, name, level } = exercise;
          return (
            <li key={exercise.id}>
              {level ? (
                <button type="button" class="button" onClick={() => run(() => playLevel(id, name, level))}>
                  {contents}
                </button>
              ) : (
                <Link to={`/homework/${id}/${kind}/${name}`} class="button">
                  {contents}
                </Link>
              )}
            </li>
          );
        })}
      </ul>
      <ErrorMessage failure={failure} />
    </section>
  );
}
