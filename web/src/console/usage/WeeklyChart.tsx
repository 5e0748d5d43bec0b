import { type Counts, type Totals, weekName } from "./totals";

const HEIGHT = 100;

export function WeeklyChart({ title, weeks, measure }: { title: string; weeks: Totals; measure: keyof Counts }) {
  const most = Math.max(...weeks.map(([, counts]) => counts[measure]));
  const [first, last] = [weeks[0], weeks[weeks.length - 1]].map((week) => week && weekName(week[0]));
  return (
    <figure class="weekly-chart">
      <figcaption class="row spread">
        <strong>{title}</strong>
        <span class="quiet">Busiest week: {most.toLocaleString("en")}</span>
      </figcaption>
      <svg viewBox={`0 0 ${weeks.length} ${HEIGHT}`} preserveAspectRatio="none" role="img">
        <title>{`${title} in each week. The table “By week” has the numbers.`}</title>
        {weeks.map(([week, counts], index) => {
          const height = (HEIGHT * counts[measure]) / (most || 1);
          return (
            <rect key={week} x={index + 0.1} width={0.8} y={HEIGHT - height} height={height}>
              <title>{`${weekName(week)}: ${counts[measure].toLocaleString("en")}`}</title>
            </rect>
          );
        })}
      </svg>
      <div class="row spread quiet">
        <span>{first}</span>
        <span>{last}</span>
      </div>
    </figure>
  );
}
