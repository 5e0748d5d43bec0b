import { useState } from "preact/hooks";
import { t } from "../../../locales/text";
import { noonOf } from "../../../progress/days";
import { MarkBadge, markInWords, solvedIn, useExerciseNames } from "../../../progress/exercises";
import { ask } from "../../../ui/dialogs/ConfirmDialog";
import { Loading } from "../../../ui/page/Page";
import { Field } from "../../settings/InlineForm";
import { usePolled } from "../../usePolled";
import { Act } from "../Act";
import { PupilName } from "../PupilName";
import { byName, type ClassProps, nameOf } from "../useClass";
import { type HomeworkGrid, homework } from "./endpoints";
import { TriesSheet } from "./TriesSheet";

export function Grid({ id, onChange, ...props }: ClassProps & { id: string; onChange(): void }) {
  const { pass, view, after } = props;
  const grid = usePolled(view.version, () => homework.grid(pass, id)).answer;
  if (!grid) {
    return <Loading />;
  }
  const finished = grid.pupils.filter(({ marks }) => solvedIn(marks) === marks.length);

  async function remove() {
    if (await ask({ title: t("hw.remove.question"), detail: t("hw.remove.detail"), yes: t("hw.remove") })) {
      await after(homework.remove(pass, id));
    }
  }
  return (
    <section class="card stack">
      <div class="row spread">
        <div>
          <h2>{t("hw.dueOn", { at: noonOf(grid.due) })}</h2>
          <p class="quiet">{t("hw.finished", { count: finished.length, total: grid.pupils.length })}</p>
        </div>
        <div class="row">
          <button type="button" class="button" onClick={onChange}>
            {t("hw.change")}
          </button>
          <Act act={remove}>{t("hw.remove")}</Act>
        </div>
      </div>
      <Field label={t("hw.link")}>
        <input dir="ltr" readOnly value={grid.url} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <Marks {...props} grid={grid} />
      <p class="quiet">{t("hw.howToRead")}</p>
    </section>
  );
}

function Marks({ pass, view, grid }: ClassProps & { grid: HomeworkGrid }) {
  const [open, setOpen] = useState<{ pupil: string; exercise: string }>();
  const exerciseName = useExerciseNames();
  const marksOf = (pupil: string) => grid.pupils.find(({ id }) => id === pupil)?.marks ?? [];
  const openPupil = view.pupils.find(({ id }) => id === open?.pupil);
  const openExercise = grid.exercises.find(({ id }) => id === open?.exercise);
  return (
    <>
      <div class="class-table">
        <table class="homework-grid">
          <thead>
            <tr>
              <th scope="col">{t("report.pupil")}</th>
              {grid.exercises.map((exercise, index) => (
                <th key={exercise.id} scope="col">
                  {exerciseName(exercise)}{" "}
                  <small>
                    {t("homework.tally", {
                      count: solvedIn(grid.pupils.flatMap(({ marks }) => marks[index] ?? [])),
                      total: grid.pupils.length,
                    })}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byName(view.pupils).map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <PupilName pupil={pupil} />
                </th>
                {grid.exercises.map((exercise, index) => {
                  const mark = marksOf(pupil.id)[index];
                  const words = { name: nameOf(pupil), exercise: exerciseName(exercise) };
                  return (
                    <td key={exercise.id}>
                      {mark && (
                        <button
                          type="button"
                          aria-label={t("hw.cell", { ...words, mark: markInWords(mark) })}
                          onClick={() => setOpen({ pupil: pupil.id, exercise: exercise.id })}
                        >
                          <MarkBadge mark={mark} />
                        </button>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {openPupil && openExercise && (
        <TriesSheet pass={pass} pupil={openPupil} exercise={openExercise} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
