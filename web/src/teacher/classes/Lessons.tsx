import { t, wordFor } from "../../locales/text";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { Icon } from "../../ui/Icon";
import { rooms } from "../endpoints";
import { Act } from "./Act";
import { classes } from "./endpoints";
import { type ClassProps, goToLesson, startLesson } from "./useClass";

const LESSONS_LISTED = 12;

/** Starts this week's lesson, or goes into the one that is on. */
export function LessonButton({ pass, view, large }: ClassProps & { large?: boolean }) {
  const lesson = view.under_way;
  const look = `${lesson ? "sunny" : "go"} ${large ? "large" : ""}`;
  return (
    <Act look={look} act={() => (lesson ? goToLesson(pass, lesson.code) : startLesson(pass))}>
      <Icon name="play" />
      {t(lesson ? (lesson.saved ? "class.lesson.resume" : "class.lesson.goTo") : "class.lesson.start")}
    </Act>
  );
}

export function Lessons(props: ClassProps) {
  const { pass, view } = props;
  const { settings, under_way } = view;
  const earlier = view.lessons.filter(({ code }) => code !== under_way?.code).reverse();

  /** A lesson that is on is closed first, or its children would wait in it for ever. */
  async function startAnother() {
    if (under_way && !under_way.saved) {
      const question = { title: t("class.lesson.another.question"), detail: t("class.lesson.another.detail") };
      if (!(await ask({ ...question, yes: t("class.lesson.another.yes") }))) {
        return;
      }
      await rooms.close(await classes.enterLesson(pass, under_way.code));
    }
    await startLesson(pass);
  }

  return (
    <section class="class-lessons card stack" aria-labelledby="class-lessons">
      <h2 id="class-lessons">{t("class.lessons")}</h2>
      <LessonButton {...props} large />
      {under_way ? (
        <Act act={startAnother}>{t("class.lesson.another")}</Act>
      ) : (
        <p class="quiet">
          {settings
            ? t("class.lesson.asBefore", { game: wordFor("game", settings.game), size: settings.table_size })
            : t("class.lesson.first")}
        </p>
      )}
      {earlier.length > 0 && (
        <>
          <h3>{t("class.lesson.earlier")}</h3>
          <ul class="row">
            {earlier.slice(0, LESSONS_LISTED).map(({ code, opened_at }) => (
              <li key={code}>
                <Act look="small" act={() => goToLesson(pass, code)}>
                  {t("class.lesson.at", { at: Date.parse(opened_at) })}
                </Act>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

export function EndsSoon({ pass, view, after }: ClassProps) {
  return view.ends_soon ? (
    <div class="note trouble row spread">
      <p>{t("class.endsSoon", { at: Date.parse(view.ends_at) })}</p>
      <Act act={() => after(classes.keep(pass))}>{t("class.keep")}</Act>
    </div>
  ) : null;
}
