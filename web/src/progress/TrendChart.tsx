import "./progress.css";
import { listed, t } from "../locales/text";
import type { RecordedGame } from "./types";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [560, 170, 50, 545, 10, 140];
const LINES = [0, 50, 100];
const GAMES_IN_WORDS = 10;

/** The share of their squares that a pupil placed, game by game. Its scale never changes. */
export function TrendChart({ games }: { games: readonly RecordedGame[] }) {
  const x = (index: number) => LEFT + ((RIGHT - LEFT) * (index + 0.5)) / games.length;
  const y = (share: number) => BOTTOM - ((BOTTOM - TOP) * share) / 100;
  const line = games.flatMap(({ share, in_trend }, index) => (in_trend ? `${x(index)},${y(share)}` : []));
  const ends = games.filter((_, index) => index === 0 || index === games.length - 1);
  const shares = games.filter(({ in_trend }) => in_trend).map(({ share }) => percent(share));
  return (
    <figure class="trend-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("trend.chart", { shares: listed(shares.slice(-GAMES_IN_WORDS)) })}
      >
        {LINES.map((share) => (
          <g key={share}>
            <path class="trend-rule" d={`M${LEFT} ${y(share)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(share) + 4} text-anchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        <polyline class="trend-line" points={line.join(" ")} />
        {games.map(({ table_id, share, in_trend }, index) => (
          <circle key={table_id} cx={x(index)} cy={y(share)} r={games.length > 40 ? 2.5 : 5} data-counts={in_trend} />
        ))}
        {ends.map((game) => (
          <text
            key={game.table_id}
            x={Math.min(x(games.indexOf(game)), RIGHT - 20)}
            y={HEIGHT - 8}
            text-anchor="middle"
          >
            {t("trend.day", { at: Date.parse(game.at) })}
          </text>
        ))}
      </svg>
      <figcaption class="quiet">
        {t("trend.about")} {games.some(({ in_trend }) => !in_trend) && t("trend.hollow")}
      </figcaption>
    </figure>
  );
}

export function percent(share: number): string {
  return t("trend.percent", { share: share / 100 });
}
