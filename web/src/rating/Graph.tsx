import "./graph.css";
import { t } from "../locales/text";
import type { RatingView } from "../profile/endpoints";
import { useSize } from "../ui/useSize";

const EDGE = 14;
const AXIS = 68;
const ROOM_AROUND = 120;
const WIDEST_WITH_NUMBERS = 1400;
const MOST_DOTS = 40;

/** The rating after each game, against the computer's levels. Time runs left to right in every language. */
export function Graph({ rating: { history, levels, rating } }: { rating: RatingView }) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const values = [history[0]?.before ?? rating, ...history.map((result) => result.rating)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  // The next level up is always in sight, as something to aim for.
  const top = Math.max(highest, levels.find((level) => level > highest) ?? 0) + ROOM_AROUND / 2;
  const bottom = Math.max(0, lowest - ROOM_AROUND);
  const x = (game: number) => AXIS + ((width - AXIS - EDGE) * game) / history.length;
  const y = (value: number) => EDGE + ((height - 2 * EDGE) * (top - value)) / (top - bottom);
  const hasRoom = top - bottom < WIDEST_WITH_NUMBERS;
  const line = values.map((value, game) => `${x(game)},${y(value)}`).join(" ");
  const summary = t("rating.graph", { first: values[0] ?? rating, last: rating, lowest, highest });
  return (
    <div class="rating-graph" ref={box} dir="ltr">
      <svg role="img" aria-label={summary}>
        {width > 0 && (
          <>
            <polygon class="graph-area" points={`${AXIS},${height} ${line} ${x(history.length)},${height}`} />
            {levels.map(
              (value, index) =>
                value >= bottom &&
                value <= top && (
                  <g key={value} transform={`translate(${AXIS} ${y(value)})`}>
                    <path class="graph-level" d={`M0 0H${width - AXIS - EDGE}`} />
                    <text x="-8" y={hasRoom ? -2 : 4}>
                      {t("rating.level", { level: index + 1 })}
                    </text>
                    {hasRoom && (
                      <text x="-8" y="11">
                        {value}
                      </text>
                    )}
                  </g>
                ),
            )}
            <polyline class="graph-line" points={line} />
            {history.length <= MOST_DOTS &&
              history.map(({ table_id, before, rating }, index) => (
                <circle key={table_id} data-gained={rating > before} cx={x(index + 1)} cy={y(rating)} r="5" />
              ))}
          </>
        )}
      </svg>
    </div>
  );
}
