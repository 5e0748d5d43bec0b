import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { OwnView } from "../api/types";
import { t } from "../locales/text";
import { enterAsPupil } from "../room/byCard";
import { pupil } from "../storage/pupil";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";

/** Takes a pupil into their class's lesson as it opens. One who has come out again by themselves gets a button. */
export function LessonCall({ lesson, onlyOffer }: { lesson: OwnView["under_way"]; onlyOffer?: boolean }) {
  const { failure, run } = useAction();
  const calling = lesson && !lesson.saved && !onlyOffer && !pupil.hasBeenIn(lesson.code) ? lesson.code : undefined;

  useEffect(() => void (calling && run(() => enterAsPupil(calling))), [calling]);

  return (
    <section class="lesson-call card stack">
      <p role="status">{t(lesson ? (lesson.saved ? "me.lessonSaved" : "me.lessonOn") : "me.noLesson")}</p>
      <ErrorMessage failure={lesson ? failure : undefined} />
      <div class="row">
        {lesson && (
          <button type="button" class="button large go" onClick={() => run(() => enterAsPupil(lesson.code))}>
            {t("me.goToLesson")}
          </button>
        )}
        <Link to="/" class="button">
          {t("me.haveCode")}
        </Link>
      </div>
    </section>
  );
}
