import "./classwork.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { LessonIcon } from "../controls/LessonIcon";
import { Sheet } from "../controls/Sheet";
import type { Lesson } from "../lesson";
import type { LessonProps } from "../props";
import { ActivitiesTopic } from "./ActivitiesTopic";
import { AskTopic } from "./AskTopic";
import { LessonsTopic } from "./LessonsTopic";
import { planInHand } from "./planInHand";
import { ReviewsTopic } from "./ReviewsTopic";
import { RulesTopic } from "./RulesTopic";

/** The sheet's tabs, in order. Each takes the lesson's props, and is named by `teaching.topic.NAME`. */
const TOPICS = {
  ask: AskTopic,
  rules: RulesTopic,
  activities: ActivitiesTopic,
  lessons: LessonsTopic,
  reviews: ReviewsTopic,
};

type Topic = keyof typeof TOPICS;

const NAMES = Object.keys(TOPICS) as [Topic, ...Topic[]];

export function TeachButton({ lesson }: { lesson: Lesson }) {
  return (
    <button type="button" class="button small" onClick={() => lesson.show({ kind: "teach" })}>
      <LessonIcon name="bulb" />
      {t("teaching.title")}
    </button>
  );
}

/** Everything that teaches is behind this one button, so that a first lesson stays simple. It is safe to project. */
export function TeachSheet(props: LessonProps) {
  const [topic, setTopic] = useState<Topic>(planInHand(props.room) ? "lessons" : NAMES[0]);
  const Panel = TOPICS[topic];
  return (
    <Sheet lesson={props.lesson} title={t("teaching.title")} size="wide">
      <Choice<Topic>
        label={t("teaching.topic")}
        options={NAMES}
        value={topic}
        nameOf={(name) => t(`teaching.topic.${name}`)}
        onChoose={setTopic}
      />
      <div class="teach-panel stack">
        <Panel {...props} />
      </div>
    </Sheet>
  );
}
