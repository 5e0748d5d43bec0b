import "./classwork.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GameRules } from "../../games/rules/GameRules";
import { GUIDED_GAME } from "../../learn/endpoints";
import { taskName } from "../../learn/words";
import { t, wordFor } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import { Sheet } from "../controls/Sheet";
import type { LessonProps } from "../props";
import { ClassProgress } from "./ClassProgress";
import { PauseButton } from "./PauseButton";
import { setTask } from "./tasks";

/** For a class that hasn't played before. */
export function RulesTopic(props: LessonProps) {
  const { lesson, room } = props;
  return (
    <div class="rules-topic">
      <section class="stack">
        <h3>{t("rules.of", { game: wordFor("variant", room.next_variant) })}</h3>
        <p>{t("teaching.rules.about")}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => lesson.show({ kind: "rules" })}>
            <Icon name="rules" />
            {t("teaching.rules.show")}
          </button>
          <PauseButton {...props} />
        </div>
      </section>
      <section class="stack">
        <h3>{taskName(GUIDED_GAME)}</h3>
        <p>{t("teaching.guide.about")}</p>
        <div class="row">
          <ActionButton look="primary" act={() => setTask(lesson, GUIDED_GAME)}>
            <Icon name="play" />
            {t("task.set")}
          </ActionButton>
        </div>
        <ClassProgress {...props} task={GUIDED_GAME} />
      </section>
    </div>
  );
}

/** The rules of the class's game, one at a time and as large as the screen. */
export function RulesSheet(props: LessonProps) {
  const variant = props.room.next_variant;
  return (
    <Sheet lesson={props.lesson} title={t("rules.of", { game: wordFor("variant", variant) })} size="whole">
      <GameRules variant={variant} arrange={(rules) => <Slides key={variant} {...props} rules={rules} />} />
    </Sheet>
  );
}

function Slides({ rules, ...props }: LessonProps & { rules: VNode[] }) {
  const [index, setIndex] = useState(0);
  const last = rules.length - 1;
  const go = (step: number) => setIndex((now) => Math.max(0, Math.min(last, now + step)));

  // A presenter's clicker sends Page Down and Page Up.
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const right = document.dir === "rtl" ? -1 : 1;
      const step = { PageDown: 1, PageUp: -1, ArrowRight: right, ArrowLeft: -right }[event.key];
      if (step && !event.altKey && !event.metaKey) {
        event.preventDefault();
        go(step);
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [last]);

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
          onClick={() => (index < last ? go(1) : props.lesson.show(undefined))}
        >
          {t(index < last ? "teaching.rules.next" : "teaching.rules.done")}
        </button>
      </div>
    </>
  );
}
