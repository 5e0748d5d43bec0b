import { ColourBadge } from "../../board/pieces/ColourBadge";
import { t } from "../../locales/text";
import { Name } from "../../room/Name";
import { type EditorProps, seatInWords } from "../words";
import type { AnalysisPoint } from "./Findings";

const [WIDTH, HEIGHT, EDGE] = [320, 130, 9];

/** A line for each seat: the higher it is, the better that seat stands. `count` is how many points there will be. */
export function ValueGraph(props: EditorProps & { points: AnalysisPoint[]; count: number }) {
  const { game, geometry, points, count } = props;
  const seats = game.referee.seats.value;
  const pitch = (WIDTH - 2 * EDGE) / Math.max(1, count - 1);
  const x = (index: number) => EDGE + index * pitch;
  const y = (value = 0) => HEIGHT - EDGE - value * (HEIGHT - 2 * EDGE);
  const shown = points.findIndex(({ node }) => node.id === game.study.node.value.id);
  const colourOf = (seat: number) => geometry.colourName(seats[seat]?.[0] ?? 0);
  const moverOf = ({ node }: AnalysisPoint) =>
    game.referee.positionAt(game.study.tree.value.nodes.get(node.parent ?? -1) ?? node)?.seat_to_play ?? 0;

  return (
    <figure class="value-graph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("study.analysis.graph")}>
        <path class="graph-even" d={`M0 ${y(0.5)}H${WIDTH}`} />
        {shown >= 0 && <path class="graph-shown" d={`M${x(shown)} 0V${HEIGHT}`} />}
        {seats.map((_, seat) => {
          const corners = points.map(({ values }, index) => `${x(index)},${y(values[seat])}`).join(" ");
          return (
            <g key={colourOf(seat)} data-colour={colourOf(seat)} data-seat={seat}>
              <polyline class="graph-edge" points={corners} />
              <polyline class="graph-line" points={corners} />
            </g>
          );
        })}
        {points.map((point, index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys and the list of turning points do the same
          <g
            key={point.number}
            class="graph-point"
            data-move={point.number}
            onClick={() => game.study.goTo(point.node.id)}
          >
            <rect x={x(index) - pitch / 2} width={pitch} height={HEIGHT} />
            {point.verdict?.turning_point && <circle cx={x(index)} cy={y(point.values[moverOf(point)])} r={5.5} />}
          </g>
        ))}
      </svg>
      <figcaption>
        {seats.map((_, seat) => (
          <span key={colourOf(seat)}>
            <ColourBadge colour={colourOf(seat)} />
            <Name class="one-line">{seatInWords(props, seat)}</Name>
            {shown >= 0 && <strong>{t("study.analysis.value", { value: points[shown]?.values[seat] ?? 0 })}</strong>}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
