import type { Schemas } from "../../api/types";

type Row = Schemas["SchoolWeek"];
export type Counts = Pick<Row, "lessons" | "children" | "games">;
export type Totals = [key: string, counts: Counts][];

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const FEWEST_WEEKS = 12;
const MOST_WEEKS = 52;
const NONE: Counts = { lessons: 0, children: 0, games: 0 };

export function totalsBy(rows: Row[], keyOf: (row: Row) => string): Totals {
  const totals = new Map<string, Counts>();
  for (const row of rows) {
    const { lessons, children, games } = totals.get(keyOf(row)) ?? NONE;
    totals.set(keyOf(row), {
      lessons: lessons + row.lessons,
      children: children + row.children,
      games: games + row.games,
    });
  }
  return [...totals];
}

/** From one to the other, but no more than a year. A week with no play is there too, so a holiday shows as a gap. */
export function weeksBetween(first: string, last: string, totals: Totals): Totals {
  const count = Math.min(Math.max((Date.parse(last) - Date.parse(first)) / WEEK_MS + 1, FEWEST_WEEKS), MOST_WEEKS);
  const byWeek = new Map(totals);
  return Array.from({ length: count }, (_, index) => {
    const week = new Date(Date.parse(last) - (count - 1 - index) * WEEK_MS).toISOString().slice(0, 10);
    return [week, byWeek.get(week) ?? NONE];
  });
}

const MONDAY = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

export function weekName(week: string): string {
  return MONDAY.format(new Date(week));
}
