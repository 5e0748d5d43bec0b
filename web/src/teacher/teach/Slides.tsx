/** What the teacher shows the class: the rules, a discussion's questions or the homework. Any screen drives them all. */

import "./classwork.css";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GameRules } from "../../games/rules/GameRules";
import { HomeworkList } from "../../lessons/HomeworkList";
import { wordsOf } from "../../lessons/plans";
import { t, wordFor } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import { Sheet } from "../controls/Sheet";
import type { LessonProps } from "../props";
import { PauseButton } from "./PauseButton";
import { planInHand } from "./planInHand";
import { showSlide, thenShow } from "./tasks";

interface Props extends LessonProps {
  /** The desk's frame for it, which leaves the rest of the desk in reach. Elsewhere it fills the screen. */
  Panel?: ComponentType<{ title: string; look?: string; aside?: ComponentChildren; children: ComponentChildren }>;
}

export function Slides(props: Props) {
  const { room } = props;
  const slide = room.teacher?.slide;
  if (!slide) {
    return null;
  }
  if (slide.topic !== "rules") {
    return <PlanSlide {...props} step={slide.topic} />;
  }
  const variant = room.next_variant;
  return (
    <Frame {...props} title={t("rules.of", { game: wordFor("variant", variant) })}>
      <GameRules variant={variant} arrange={(rules) => <RuleSlide {...props} rules={rules} page={slide.page} />} />
    </Frame>
  );
}

function Frame({ lesson, Panel, title, children }: Props & { title: string; children: ComponentChildren }) {
  const takeDown = () => showSlide(lesson, null);
  const close = (
    <ActionButton act={takeDown}>
      <Icon name="cross" />
      {t("teach.closeSheet")}
    </ActionButton>
  );
  return Panel ? (
    <Panel title={title} look="desk-slide" aside={close}>
      <p class="quiet">{t("teaching.onProjector")}</p>
      {children}
    </Panel>
  ) : (
    <Sheet lesson={lesson} title={title} size="whole" onClose={takeDown}>
      {children}
    </Sheet>
  );
}

/** The rules of the class's game, one at a time and as large as the screen. */
function RuleSlide({ rules, page, ...props }: Props & { rules: VNode[]; page: number }) {
  const { lesson } = props;
  const atDesk = props.Panel !== undefined;
  const last = rules.length - 1;
  const [unsent, turnTo] = useTurning(props);
  const index = Math.min(unsent ?? page, last);
  const go = (step: number) => index + step >= 0 && index + step <= last && turnTo(index + step);

  // A presenter's clicker sends Page Down and Page Up. At the desk those keys scroll, and move through its fields.
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const right = document.dir === "rtl" ? -1 : 1;
      const step = { PageDown: 1, PageUp: -1, ArrowRight: right, ArrowLeft: -right }[event.key];
      if (step && !atDesk && !event.altKey && !event.metaKey) {
        event.preventDefault();
        go(step);
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <>
      <ol class="rule-slide" style={{ counterReset: `rule ${index}` }} aria-live="polite">
        {rules[index]}
      </ol>
      <div class="slide-controls row">
        <PauseButton {...props} />
        <span>{t("teaching.rules.place", { number: index + 1, count: rules.length })}</span>
        <button type="button" class="button large" aria-disabled={index === 0} onClick={() => go(-1)}>
          {t("teaching.rules.back")}
        </button>
        <button
          type="button"
          class="button large primary"
          onClick={() => (index < last ? go(1) : showSlide(lesson, null))}
        >
          {t(index < last ? "teaching.rules.next" : "teaching.rules.done")}
        </button>
      </div>
    </>
  );
}

/** The page that has been turned to but not yet stored, so that two quick presses turn two pages. */
function useTurning({ lesson }: Props): [number | undefined, (page: number) => void] {
  const [unsent, setUnsent] = useState<number>();
  const waiting = useRef(0);
  async function turnTo(page: number) {
    setUnsent(page);
    waiting.current += 1;
    await showSlide(lesson, { topic: "rules", page });
    waiting.current -= 1;
    if (waiting.current === 0) {
      setUnsent(undefined);
    }
  }
  return [unsent, turnTo];
}

/** The discussion's questions or the homework, large enough to read from the back. */
function PlanSlide({ step, ...props }: Props & { step: "discussion" | "homework" }) {
  const { lesson, room, invitation } = props;
  const plan = planInHand(room)?.plan;
  async function backToPlan() {
    await showSlide(lesson, null);
    thenShow(lesson, { kind: "teach" });
  }
  return plan ? (
    <Frame {...props} title={t(`plans.name.${step}`)}>
      <div class="plan-slide card stack">
        {step === "discussion" ? (
          ([1, 2] as const).map((number) => <p key={number}>{wordsOf(plan, `question${number}`)}</p>)
        ) : (
          <HomeworkList
            plan={plan}
            address={invitation?.address.replace(/^https?:\/\//, "") ?? location.host}
            isSet={room.class_code !== null}
          />
        )}
      </div>
      <div class="slide-controls row">
        <PauseButton {...props} />
        <button type="button" class="button" onClick={() => lesson.show({ kind: "explorer" })}>
          {t("explorer.title")}
        </button>
        <ActionButton look="primary" act={backToPlan}>
          {t("teaching.plan.back")}
        </ActionButton>
      </div>
    </Frame>
  ) : null;
}
