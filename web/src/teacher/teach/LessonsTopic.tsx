import "./classwork.css";
import { GUIDED_GAME } from "../../learn/endpoints";
import { taskName } from "../../learn/words";
import { headingOf, PLANS, type Plan, STEPS, type Step, stepName, wordsOf } from "../../lessons/plans";
import { listed, t, wordFor } from "../../locales/text";
import { inAWeek } from "../../progress/days";
import { askClass } from "../../question/asking";
import { Icon } from "../../ui/Icon";
import { useFocusTo } from "../../ui/page/focus";
import { ActionButton } from "../controls/ActionButton";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";
import { noteTaken, planInHand, takeUpPlan } from "./planInHand";
import { openSlide, setTask, thenShow } from "./tasks";

/** The six lessons. It may be on the projector, so the answers are only on the printed page. */
export function LessonsTopic(props: LessonProps) {
  const inHand = planInHand(props.room);
  const frame = useFocusTo<HTMLDivElement>(inHand?.plan.id ?? "");
  // A lesson's steps change the game and start a round, which would spoil a contest.
  if (props.room.championship || props.room.club) {
    return <p class="note">{t("teaching.plan.ownRoom")}</p>;
  }
  return (
    <div class="stack lessons-topic" tabIndex={-1} ref={frame}>
      {inHand ? (
        <Steps {...props} {...inHand} />
      ) : (
        <ul class="plan-buttons">
          {PLANS.map((plan) => (
            <li key={plan.id}>
              <button type="button" class="button" onClick={() => takeUpPlan(props.lesson, plan)}>
                <strong>{headingOf(plan)}</strong> {wordsOf(plan, "aim")}
              </button>
            </li>
          ))}
        </ul>
      )}
      <p class="quiet">{t("plans.modelMade")}</p>
    </div>
  );
}

function Steps({ plan, taken, ...props }: LessonProps & { plan: Plan; taken: string[] }) {
  const next = STEPS.find((step) => !taken.includes(step));
  const summaries: Record<Step, string> = {
    warmUp: wordsOf(plan, "warmUp"),
    activity: taskName(plan.activity),
    game: t("plans.tables", { game: wordFor("variant", plan.game.variant), size: plan.game.table_size }),
    discussion: wordsOf(plan, "question1"),
    homework: listed(plan.homework.map(taskName)),
  };

  async function take(step: Step) {
    if (await ACTIONS[step](plan, props)) {
      await noteTaken(props.lesson, step);
    }
  }

  return (
    <>
      <div class="row">
        <h3 class="plan-heading">{headingOf(plan)}</h3>
        <a class="button small" href={`/lessons/${plan.id}`} target="_blank" rel="noopener">
          {t("teaching.plan.print")}
        </a>
        <button type="button" class="button small" onClick={() => takeUpPlan(props.lesson, undefined)}>
          {t("teaching.plan.another")}
        </button>
      </div>
      <p>{wordsOf(plan, "aim")}</p>
      <ol class="plan-steps">
        {STEPS.map((step) => (
          <li key={step} aria-current={step === next && "step"}>
            <p>
              <strong>{stepName(step)}</strong> {summaries[step]}
            </p>
            <ActionButton look={step === next ? "go" : ""} act={() => take(step)}>
              {taken.includes(step) && <Icon name="check" />}
              {t(step === "homework" && props.room.class_code ? "teaching.plan.setHomework" : `teaching.plan.${step}`)}
            </ActionButton>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Each says whether its step was taken. */
const ACTIONS: Record<Step, (plan: Plan, props: LessonProps) => Promise<boolean>> = {
  async warmUp(plan, { lesson }) {
    let asked = false;
    await lesson.attempt(async () => {
      asked = await askClass(lesson.live.pass, { ...plan.warmUp, warm_up: plan.id });
    });
    return asked && thenShow(lesson, undefined);
  },

  async activity(plan, props) {
    // The guided game teaches whichever game is to come.
    const ready = plan.activity !== GUIDED_GAME || (await chooseGame(plan, props));
    return ready && setTask(props.lesson, plan.activity);
  },

  async game(plan, props) {
    if (await chooseGame(plan, props)) {
      await props.lesson.startRound(props.room.round + 1);
    }
    return thenShow(props.lesson, undefined);
  },

  async discussion(_, { lesson }) {
    await lesson.sendToRoom((pass) => rooms.pause(pass, true));
    return !lesson.failure.value && openSlide(lesson, "discussion");
  },

  async homework(plan, { lesson, room }) {
    if (room.class_code) {
      const body = { activities: plan.homework, challenges: plan.challenges, levels: [], due: inAWeek() };
      await lesson.sendToRoom(async (pass) => void (await rooms.setHomework(pass, body)));
    }
    return !(room.class_code && lesson.failure.value) && openSlide(lesson, "homework");
  },
};

async function chooseGame({ game: { game, table_size } }: Plan, { lesson }: LessonProps): Promise<boolean> {
  await lesson.sendToRoom((pass) => rooms.changeSettings(pass, { game, table_size, two_colours_each: false }));
  return !lesson.failure.value;
}
