import "./question.css";
import type { ComponentChildren } from "preact";
import { member } from "../api/endpoints";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView } from "../api/types";
import { useGeometry } from "../board/geometry/useGeometry";
import { Miniature } from "../board/Miniature";
import { t } from "../locales/text";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useFocusOnChange } from "../ui/page/focus";
import { Loading } from "../ui/page/Page";
import { useAction } from "../ui/useAction";
import { type Question, questions } from "./endpoints";
import { Prompt } from "./Prompt";
import { isSameMove, ShownBoard, ShownCaption } from "./Shown";
import { useQuestion } from "./useQuestion";

interface Props {
  live: LiveRoom;
  room: RoomView;
  id: string;
  /** Only the desk has this, and sees answers before the reveal. It names who gave one, or with null who gave none. */
  whoChose?(cells: string[] | null): ComponentChildren;
}

/** The question with the teacher's controls, on the projector or at the desk. */
export function TeachersQuestion({ live, room, id, whoChose }: Props) {
  const { question, take } = useQuestion(live, room, id);
  const geometry = useGeometry(question?.variant);
  const action = useAction();
  useFocusOnChange(String(question?.status));
  if (!question || !geometry || question.status === "closed") {
    return <Loading />;
  }
  const { pass } = live;
  const { answered, groups, showing, variant, pieces, colour } = question;
  const revealed = question.status === "revealed";
  // A double click mustn't go on to press the button that takes the first one's place.
  const send = (command: () => Promise<Question>) => (event: MouseEvent) =>
    event.detail < 2 && action.run(async () => take(await command()));

  async function close() {
    const closed = await questions.close(pass, id);
    live.takeRoom(await member.room(pass));
    return closed;
  }

  return (
    <section class="question" data-at-desk={Boolean(whoChose)}>
      <Prompt question={question} geometry={geometry} as={whoChose ? "h3" : "h1"} />
      <ShownBoard question={question} geometry={geometry} />
      <div class="question-side">
        {revealed ? (
          <ShownCaption question={question} geometry={geometry} />
        ) : (
          <div class="question-count card">
            <p role="status">{t("question.answered", { answered, count: room.player_count })}</p>
            <progress value={answered} max={room.player_count} aria-label={t("question.answers")} />
          </div>
        )}
        <div class="question-controls row">
          {revealed ? (
            <>
              <button
                type="button"
                class="button"
                aria-pressed={showing === "all"}
                onClick={send(() => questions.show(pass, id, null))}
              >
                {t("question.showAll")}
              </button>
              {/* A warm-up asks about shapes, so the move that plays best would often be a wrong answer. */}
              {!question.warm_up && (
                <button
                  type="button"
                  class="button sunny"
                  aria-pressed={showing === "best"}
                  onClick={send(() => questions.best(pass, id))}
                >
                  {t("question.showBest")}
                </button>
              )}
            </>
          ) : (
            <button type="button" class="button primary" onClick={send(() => questions.reveal(pass, id))}>
              {t("question.reveal")}
            </button>
          )}
          <button type="button" class="button" onClick={send(close)}>
            {t("question.close")}
          </button>
        </div>
        <ErrorMessage failure={action.failure} />
        {whoChose?.(null)}
        {(revealed || whoChose) && groups.length > 0 && (
          <ul class="question-answers" aria-label={t("question.answers")}>
            {groups.map(({ cells, count, works }) => (
              <li key={cells.join()}>
                <button
                  type="button"
                  class="button"
                  aria-disabled={!revealed}
                  aria-pressed={isSameMove(cells, question.shown)}
                  onClick={revealed ? send(() => questions.show(pass, id, cells)) : undefined}
                >
                  <Miniature variant={variant} pieces={pieces} chosen={{ colour, cells }} />
                  {t("question.count", { count })}
                  {works && <small>{t("question.works")}</small>}
                  {whoChose?.(cells)}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
