import "./analysis.css";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/text";
import { reasonInWords } from "../../review/words";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/useAction";
import { stopsOn } from "../game/analysis";
import { addMove } from "../game/edits";
import type { EditorProps } from "../words";
import { type AnalysisPoint, Findings, pointsOf } from "./Findings";
import { ValueGraph } from "./ValueGraph";

/** How the game went, by the computer's reckoning, and what would have been better. */
export function AnalysisPanel(props: EditorProps) {
  const { study, analysis } = props.game;
  const line = study.line.value;
  const points = pointsOf(props.game);
  const hasMoves = stopsOn(line).length > 1;
  const running = analysis.state.value !== "idle";
  const [done, count] = [analysis.verdicts.value.length, analysis.stops.value.length];
  const whole = analysis.isOf(line) && done === count;
  const start = () => analysis.start(study.tree.value.variant, line);

  useLayoutEffect(() => {
    if (hasMoves && count === 0) {
      start();
    }
  }, []);

  return (
    <>
      {points.length > 0 && <ValueGraph {...props} points={points} count={count} />}
      <div class="analysis-progress">
        <p role="status">
          {running ? t(`study.analysis.${analysis.state.value as "thinking"}`) : whole && t("study.analysis.done")}
        </p>
        {running && <progress max={count} value={done} aria-label={t("study.analysis.progress", { done, count })} />}
        {(running || (hasMoves && !whole)) && (
          <button
            type="button"
            class={running ? "button small" : "button primary"}
            onClick={running ? () => analysis.stop() : start}
          >
            {t(
              running ? "study.analysis.stop" : analysis.isOf(line) ? "study.analysis.resume" : "study.analysis.start",
            )}
          </button>
        )}
      </div>
      {!hasMoves && !running && <p class="note">{t("study.analysis.noMoves")}</p>}
      <ErrorMessage failure={analysis.failure.value} />
      <Advice {...props} point={points.find(({ node }) => node.id === study.node.value.id)} />
      <Findings {...props} points={points} finished={count > 0 && done === count} />
    </>
  );
}

function Advice({ game: { referee, task }, geometry, point }: EditorProps & { point: AnalysisPoint | undefined }) {
  const action = useAction();
  const better = point?.verdict?.better;
  if (!point?.verdict) {
    return <p class="analysis-advice quiet">{t("study.analysis.about")}</p>;
  }

  async function add() {
    if (better) {
      await referee.allow(addMove(better), point?.node.parent ?? undefined);
      task.value = "moves";
    }
  }

  return (
    <div class={better ? "analysis-advice note" : "analysis-advice"}>
      <p role="status">
        {t(better ? "study.analysis.better" : "study.analysis.fine", { number: point.number })}
        {better && point.verdict.reason && (
          <strong> {reasonInWords(geometry, point.verdict.reason, better.cells)}</strong>
        )}
        <span class="visually-hidden"> {better?.cells.join(" ")}</span>
      </p>
      {better && (
        <button type="button" class="button small sunny" onClick={() => action.run(add)}>
          {t("study.analysis.add")}
        </button>
      )}
      <ErrorMessage failure={action.failure} />
    </div>
  );
}
