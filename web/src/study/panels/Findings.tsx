/** The analysis in words: its turning points, and the numbers behind the graph. */

import { ColourBadge } from "../../board/pieces/ColourBadge";
import { t } from "../../locales/text";
import { Name } from "../../room/Name";
import type { Verdict } from "../endpoints";
import type { OpenGame } from "../game/openGame";
import { movesIn, type Node, pathTo } from "../game/tree";
import { type EditorProps, seatInWords } from "../words";

/** A position of the analysed line, with the verdict on the move that led to it. */
export interface AnalysisPoint {
  node: Node;
  number: number;
  values: number[];
  verdict: Verdict | undefined;
}

/** As far as the analysis has got, and as its moves are still in the game. */
export function pointsOf({ analysis, study }: OpenGame): AnalysisPoint[] {
  const [tree, stops, verdicts] = [study.tree.value, analysis.stops.value, analysis.verdicts.value];
  const before = movesIn(pathTo(tree, stops[0]?.id ?? -1));
  return verdicts.flatMap(({ values }, index) => {
    const node = stops[index];
    const kept = node && tree.nodes.get(node.id)?.step === node.step;
    return kept ? [{ node, number: before + index, values, verdict: verdicts[index - 1] }] : [];
  });
}

export function Findings(props: EditorProps & { points: AnalysisPoint[]; finished: boolean }) {
  const { game, geometry, points, finished } = props;
  const turning = points.filter(({ verdict }) => verdict?.turning_point);
  return points.length === 0 ? null : (
    <div class="analysis-findings">
      {turning.length > 0 && <h2>{t("study.analysis.turning")}</h2>}
      {turning.length === 0 && finished && <p>{t("study.analysis.steady")}</p>}
      <ul class="study-pieces">
        {turning.map(({ node, number, verdict }) => (
          <li key={node.id}>
            <button
              type="button"
              class="button small"
              aria-current={node.id === game.study.node.value.id}
              onClick={() => game.study.goTo(node.id)}
            >
              <ColourBadge colour={geometry.colourName(node.step.move?.colour ?? 0)} />
              {t("study.analysis.loss", { number, loss: verdict?.loss ?? 0 })}
            </button>
          </li>
        ))}
      </ul>
      <details>
        <summary>{t("study.analysis.table")}</summary>
        <ValueTable {...props} />
      </details>
    </div>
  );
}

function ValueTable(props: EditorProps & { points: AnalysisPoint[] }) {
  const seats = [...props.game.referee.seats.value.keys()];
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("study.analysis.move")}</th>
          {seats.map((seat) => (
            <th key={seat} scope="col" class="one-line">
              <Name>{seatInWords(props, seat)}</Name>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.points.map(({ number, values }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            {seats.map((seat) => (
              <td key={seat}>{t("study.analysis.value", { value: values[seat] ?? 0 })}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
