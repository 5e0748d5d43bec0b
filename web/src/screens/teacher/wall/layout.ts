import { browserSlot } from "../../../memory/slot";

export const LAYOUTS = ["stacked", "grid"] as const;
export type Layout = (typeof LAYOUTS)[number];

export const layoutSlot = browserSlot<Layout | undefined>("wall", undefined, "stacked");

// In rem, as wall.css and teacher.css have them: a stacked table with the gap above it, and the top bar.
const TABLE_HEIGHT = 21.95;
const BAR_HEIGHT = 3;

/** The teacher's last choice. Without one, the tables are stacked only if that shows them all. */
export function openingLayout(tables: number): Layout {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return layoutSlot.read() ?? ((BAR_HEIGHT + tables * TABLE_HEIGHT) * rem <= innerHeight ? "stacked" : "grid");
}

const MOST_COLUMNS = 5;

/** How to cut up a projector so that the boards are as large as they can be. Past 15 tables it scrolls. */
export function gridFor(tables: number): { columns: number; rows: number } {
  const rows = tables <= 3 ? 1 : tables <= 2 * MOST_COLUMNS ? 2 : 3;
  return { columns: Math.min(MOST_COLUMNS, Math.ceil(tables / rows)), rows };
}
