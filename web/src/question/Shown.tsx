/** What the teacher has chosen to show, which is the same on every screen. It never says whose an answer is. */

import type { Geometry } from "../board/geometry/geometry";
import { cellsInWords } from "../board/words";
import { t } from "../locales/text";
import { ShownMove } from "../review/marks";
import { StillBoard } from "../review/StillBoard";
import { reasonInWords } from "../review/words";
import type { Question } from "./endpoints";
import { HeatMap } from "./HeatMap";

interface Props {
  question: Question;
  geometry: Geometry;
}

export function ShownBoard({ question, geometry }: Props) {
  const { status, showing, colour, best, groups, pieces } = question;
  const cells = moveShown(question);
  const isBest = showing === "best";
  const marks = cells ? (
    <ShownMove
      geometry={geometry}
      move={{ colour, cells }}
      reason={isBest ? best?.reason : null}
      side={isBest ? "better" : "played"}
    />
  ) : (
    <HeatMap geometry={geometry} groups={groups} />
  );
  return (
    <StillBoard geometry={geometry} pieces={pieces} stars={question.challenge?.stars}>
      {status === "revealed" && marks}
    </StillBoard>
  );
}

export function ShownCaption({ question, geometry }: Props) {
  const { showing, best, answered } = question;
  const cells = moveShown(question);
  const count = question.groups.find((group) => isSameMove(group.cells, cells))?.count ?? 0;
  const isBest = showing === "best";
  const solvers = question.groups.reduce((sum, group) => sum + (group.works ? group.count : 0), 0);
  return (
    <p class="question-caption note" role="status">
      {showing === "all" && t(answered > 0 ? "question.heat" : "question.nobody")}
      {showing === "answer" && t("question.chosenBy", { count })}
      {isBest && <strong>{t(best ? "question.best" : "question.thinking")} </strong>}
      {isBest && best?.reason && `${reasonInWords(geometry, best.reason, best.cells)} `}
      {isBest && solvers > count && t("question.solvedBy", { count: solvers })}
      {isBest && solvers <= count && count > 0 && t("question.foundBy", { count })}
      {cells && <span class="visually-hidden"> {cellsInWords(geometry.named(cells))}</span>}
    </p>
  );
}

export function moveShown({ showing, shown, best }: Question): string[] | undefined {
  return (showing === "best" ? best?.cells : shown) ?? undefined;
}

/** The server spells every move in one way. */
export function isSameMove(one: readonly string[] | null, other: readonly string[] | null | undefined): boolean {
  return one !== null && one.join() === other?.join();
}
