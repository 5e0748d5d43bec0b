import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ChallengePicker } from "../../../games/challenges/ChallengePicker";
import { LevelPicker } from "../../../games/pickers/LevelPicker";
import { VariantPicker } from "../../../games/pickers/VariantPicker";
import { ActivityShelves } from "../../../learn/activities/ActivityShelves";
import { t } from "../../../locales/text";
import { inAWeek, today } from "../../../progress/days";
import { useExerciseNames } from "../../../progress/exercises";
import type { Exercise } from "../../../progress/types";
import { Choice } from "../../../ui/Choice";
import { Overlay } from "../../../ui/dialogs/Overlay";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Icon } from "../../../ui/Icon";
import { useAction } from "../../../ui/useAction";
import { Field } from "../../settings/InlineForm";
import type { ClassProps } from "../useClass";
import { type HomeworkView, homework } from "./endpoints";

const KINDS = ["challenge", "activity", "level"] as const;
const MOST_EXERCISES = 50;

type Toggle = (exercise: Exercise, contents: ComponentChildren, look?: string) => ComponentChildren;

interface Props extends ClassProps {
  old: HomeworkView | undefined;
  onSaved(id: string): void;
  onClose(): void;
}

/** Sets homework, or changes it. What is chosen stays in view below the pickers. */
export function HomeworkForm({ pass, after, old, onSaved, onClose }: Props) {
  const [kind, setKind] = useState<Exercise["kind"]>("challenge");
  const [chosen, setChosen] = useState(old?.exercises ?? []);
  const [due, setDue] = useState(old?.due ?? inAWeek());
  const { busy, failure, run } = useAction();
  const nameOf = useExerciseNames();
  const has = ({ id }: Exercise) => chosen.some((one) => one.id === id);
  const flip = (exercise: Exercise) =>
    setChosen(has(exercise) ? chosen.filter(({ id }) => id !== exercise.id) : [...chosen, exercise]);
  const toggle: Toggle = (exercise, contents, look = "") => (
    <button
      type="button"
      class={`homework-pick button ${look}`}
      aria-pressed={has(exercise)}
      onClick={() => flip(exercise)}
    >
      {contents}
      {has(exercise) && <Icon name="check" />}
    </button>
  );

  async function save() {
    const saving = old ? homework.change(pass, old.id, chosen, due).then(() => old) : homework.set(pass, chosen, due);
    onSaved((await after(saving)).id);
  }
  function submit(event: Event) {
    event.preventDefault();
    run(save);
  }
  return (
    <Overlay title={t(old ? "hw.change" : "hw.set")} wide onClose={onClose}>
      <Choice<Exercise["kind"]>
        label={t("hw.choose")}
        options={KINDS}
        value={kind}
        nameOf={(one) => t(`hw.kind.${one}`)}
        onChoose={setKind}
      />
      {kind === "challenge" && <ChallengePicker card={({ id }, contents) => toggle(named(kind, id), contents)} />}
      {kind === "activity" && (
        <ActivityShelves card={({ id }, contents) => toggle(named(kind, id), contents, "activity-card")} />
      )}
      {kind === "level" && <LevelToBeat toggle={toggle} />}
      <form class="homework-chosen" onSubmit={submit}>
        <div class="homework-chips">
          {chosen.length === 0 && <p class="quiet">{t("hw.noneChosen")}</p>}
          {chosen.length > MOST_EXERCISES && <p role="alert">{t("hw.tooMany", { most: MOST_EXERCISES })}</p>}
          {chosen.map((exercise) => (
            <button
              key={exercise.id}
              type="button"
              class="button small"
              aria-label={t("hw.takeOut", { name: nameOf(exercise) })}
              onClick={() => flip(exercise)}
            >
              {nameOf(exercise)}
              <Icon name="cross" />
            </button>
          ))}
        </div>
        <Field label={t("hw.due")}>
          <input
            type="date"
            required
            min={due === old?.due ? undefined : today()}
            max="2999-12-31"
            value={due}
            onInput={(event) => setDue(event.currentTarget.value)}
          />
        </Field>
        <button
          type="submit"
          class="button go"
          disabled={chosen.length === 0 || chosen.length > MOST_EXERCISES}
          aria-busy={busy}
        >
          {t(old ? "hw.save" : "hw.send")}
        </button>
        <ErrorMessage failure={failure} />
      </form>
    </Overlay>
  );
}

function LevelToBeat({ toggle }: { toggle: Toggle }) {
  const [variant, setVariant] = useState("duo");
  const [level, setLevel] = useState(1);
  const exercise: Exercise = { id: `level.${variant}.${level}`, kind: "level", name: variant, level };
  const name = useExerciseNames()(exercise);
  return (
    <div class="card stack">
      <VariantPicker value={variant} onChoose={setVariant} />
      <LevelPicker variant={variant} value={level} onChoose={setLevel} />
      <p class="row">
        {toggle(exercise, t("hw.addLevel", { name }))}
        <span class="quiet">{t("hw.levelCounts")}</span>
      </p>
    </div>
  );
}

function named(kind: Exercise["kind"], name: string): Exercise {
  return { id: `${kind}.${name}`, kind, name, level: null };
}
