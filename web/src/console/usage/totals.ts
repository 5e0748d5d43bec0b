import type { Schemas } from "../../api/types";

type Row = Schemas["SchoolWeek"];
export type Counts = Pick<Row, "lessons" | "children" | "games">;
export type Totals = [key: string, counts: Counts][];

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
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

/** The weeks that end with `last`, oldest first. One with no play is there too, so that a holiday shows as a gap. */
export function weeksUpTo(last: string, count: number, totals: Totals): Totals {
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
