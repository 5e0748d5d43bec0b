import "./review.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import type { TableView } from "../api/types";
import type { Geometry } from "../board/geometry/geometry";
import { useGeometry } from "../board/geometry/useGeometry";
import { cellsInWords } from "../board/words";
import { t } from "../locales/text";
import { Cat } from "../ui/Cat";
import { Choice } from "../ui/Choice";
import { ErrorMessage } from "../ui/ErrorMessage";
import { type Moment, type Praise, type Reason, reviews } from "./endpoints";
import { ShownMove } from "./marks";
import { StillBoard } from "./StillBoard";
import { useWhenReady } from "./useWhenReady";
import { missedInWords, reasonInWords } from "./words";

interface Props {
  pass: Pass;
  table: TableView;
  player: string | undefined;
  /** The index of the move to begin at. */
  startAt?: number;
  /** What can be done with a moment: a child tries it again, and a teacher asks the class. */
  action(moment: Moment): ComponentChildren;
}

/** One person's review, a move at a time. It begins with the move to be proud of. */
export function Review({ pass, table, player, startAt, action }: Props) {
  const { answer, failure } = useWhenReady(`${table.id} ${player}`, () => reviews.read(pass, table.id, player));
  const geometry = useGeometry(table.variant);
  const [chosen, choose] = useState(startAt);
  if (failure) {
    return <ErrorMessage failure={failure} />;
  }
  if (!answer || !geometry) {
    return <Notice words={t("review.working")} />;
  }
  const { praise, moments } = answer;
  const remarks: (Praise | Moment)[] = praise ? [praise, ...moments] : moments;
  const remark = remarks.find(({ move }) => move === chosen) ?? remarks[0];
  if (!remark) {
    return <Notice words={t("review.nothing")} />;
  }
  const next = remarks[remarks.indexOf(remark) + 1];
  const moment = "better" in remark ? remark : undefined;
  const board = { geometry, table, index: remark.move, reason: remark.reason };

  return (
    <div class="review">
      <p class="review-sentence card" role="status">
        {moment ? (
          missedInWords(geometry, moment)
        ) : (
          <>
            <strong>{t("review.praise")}</strong> {reasonInWords(geometry, remark.reason, remark.played)}
          </>
        )}
      </p>
      <div class="review-boards">
        <Figure {...board} cells={remark.played} side={moment ? "played" : "better"} caption={t("review.played")} />
        {moment && <Figure {...board} cells={moment.better} side="better" caption={t("review.better")} />}
      </div>
      <div class="review-steps row">
        {moments.length === 0 ? (
          <p>{t("review.noMoments")}</p>
        ) : (
          <Choice<Praise | Moment>
            label={t("review.steps")}
            options={remarks}
            value={remark}
            nameOf={(one) =>
              "better" in one ? t("review.tip", { number: moments.indexOf(one) + 1 }) : t("review.proud")
            }
            onChoose={({ move }) => choose(move)}
          />
        )}
        {remarks.length > 1 && (
          <button type="button" class="button primary" onClick={() => choose(next?.move)}>
            {t(next ? "review.next" : "review.first")}
          </button>
        )}
        {moment && action(moment)}
      </div>
    </div>
  );
}

interface FigureProps {
  geometry: Geometry;
  table: TableView;
  index: number;
  cells: string[];
  reason: Reason;
  side: "played" | "better";
  caption: string;
}

function Figure({ geometry, table, index, cells, reason, side, caption }: FigureProps) {
  const colour = table.moves[index]?.colour ?? 0;
  return (
    <figure class="review-figure" data-side={side}>
      <figcaption>
        {caption}
        <span class="visually-hidden"> {cellsInWords(geometry.named(cells))}</span>
      </figcaption>
      <StillBoard geometry={geometry} pieces={table.moves.slice(0, index)}>
        <ShownMove geometry={geometry} move={{ colour, cells }} reason={reason} side={side} />
      </StillBoard>
    </figure>
  );
}

function Notice({ words }: { words: string }) {
  return (
    <p class="loading quiet" role="status">
      <Cat colour="purple" robot />
      {words}
    </p>
  );
}
