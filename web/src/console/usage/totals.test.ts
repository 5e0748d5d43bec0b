import { expect, it } from "vitest";
import { totalsBy, weeksBetween } from "./totals";

const row = (school: string, week: string, lessons: number) => ({ school, week, lessons, children: 0, games: 0 });

it("adds up the schools in each week, and keeps a holiday's week as zero", () => {
  const rows = [row("Hill", "2026-10-19", 1), row("Vale", "2026-10-19", 2), row("Hill", "2026-11-02", 4)];
  const weeks = weeksBetween(
    "2026-10-19",
    "2026-11-02",
    totalsBy(rows, ({ week }) => week),
  );
  expect(weeks.slice(-3).map(([week, { lessons }]) => [week, lessons])).toEqual([
    ["2026-10-19", 3],
    ["2026-10-26", 0],
    ["2026-11-02", 4],
  ]);
});
