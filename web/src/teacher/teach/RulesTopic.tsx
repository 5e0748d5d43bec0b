import "./classwork.css";
import { GUIDED_GAME } from "../../learn/endpoints";
import { taskName } from "../../learn/words";
import { t, wordFor } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import type { LessonProps } from "../props";
import { ClassProgress } from "./ClassProgress";
import { PauseButton } from "./PauseButton";
import { openSlide, setTask } from "./tasks";

/** For a class that hasn't played before. */
export function RulesTopic(props: LessonProps) {
  const { lesson, room } = props;
  return (
    <div class="rules-topic">
      <section class="stack">
        <h3>{t("rules.of", { game: wordFor("variant", room.next_variant) })}</h3>
        <p>{t("teaching.rules.about")}</p>
        <div class="row">
          <ActionButton look="primary" act={() => openSlide(lesson, "rules")}>
            <Icon name="rules" />
            {t("teaching.rules.show")}
          </ActionButton>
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
