import "./question.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView } from "../api/types";
import { useFetched } from "../api/useFetched";
import type { Geometry } from "../board/geometry/geometry";
import { useGeometry } from "../board/geometry/useGeometry";
import { Miniature } from "../board/Miniature";
import { t } from "../locales/text";
import { ShownMove } from "../review/marks";
import { OneMove } from "../review/OneMove";
import { say } from "../table/commentary/liveRegion";
import { cancelConfirmation } from "../ui/dialogs/ConfirmDialog";
import { useFocusOnChange } from "../ui/page/focus";
import { Loading } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { type Question, questions } from "./endpoints";
import { Prompt, promptOf } from "./Prompt";
import { isSameMove, moveShown, ShownBoard, ShownCaption } from "./Shown";
import { useQuestion } from "./useQuestion";

/** A child places one piece, and may change it. After the reveal their screen follows the projector. */
export function ChildsQuestion({ live, room, id }: { live: LiveRoom; room: RoomView; id: string }) {
  const { question, take } = useQuestion(live, room, id);
  const choices = useFetched(id, () => questions.choices(live.pass, id));
  const geometry = useGeometry(question?.variant);
  const prompt = question && geometry && promptOf(question, geometry);
  useTitle(t("question.title"));
  useFocusOnChange(String(question?.status));
  useLayoutEffect(() => {
    cancelConfirmation();
    scrollTo(0, 0);
  }, []);
  useEffect(() => void (prompt && say(prompt)), [prompt]);

  if (!question || !geometry || !choices || question.status === "closed") {
    return <Loading />;
  }
  if (question.status === "revealed") {
    return <Revealed question={question} geometry={geometry} />;
  }
  const { yours, colour, pieces } = question;
  const play = async (cells: string[]) => take(await questions.answer(live.pass, id, cells));
  const outcome = yours && {
    words: t("question.sent"),
    marks: <ShownMove geometry={geometry} move={{ colour, cells: yours }} side="played" />,
  };
  return (
    <OneMove
      geometry={geometry}
      pieces={pieces}
      choices={choices}
      play={play}
      outcome={outcome ?? undefined}
      starred={question.challenge}
    >
      <Prompt question={question} geometry={geometry} />
    </OneMove>
  );
}

function wordsFor(yours: string[], question: Question) {
  if (isSameMove(yours, moveShown(question))) {
    return "question.yoursIsShown";
  }
  const works = question.groups.some((group) => group.works && isSameMove(group.cells, yours));
  return works ? "question.yoursWorks" : "question.yours";
}

function Revealed({ question, geometry }: { question: Question; geometry: Geometry }) {
  const { yours, colour, variant, pieces } = question;
  return (
    <section class="question">
      <Prompt question={question} geometry={geometry} />
      <ShownBoard question={question} geometry={geometry} />
      <div class="question-side">
        <ShownCaption question={question} geometry={geometry} />
        {yours && (
          <p class="own-answer card">
            <Miniature variant={variant} pieces={pieces} chosen={{ colour, cells: yours }} />
            {t(wordsFor(yours, question))}
          </p>
        )}
      </div>
    </section>
  );
}
