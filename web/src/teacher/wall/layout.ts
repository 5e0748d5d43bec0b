import * as v from "valibot";
import { inLocalStorage } from "../../storage/storedValue";

export const LAYOUTS = ["stacked", "grid"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Empty until the teacher has chosen. */
export const storedLayout = inLocalStorage("wall", v.optional(v.picklist(LAYOUTS)), undefined);

const MOST_COLUMNS = 5;

/** How to cut up a projector so that the boards are as large as they can be. Past 15 tables it scrolls. */
export function gridFor(tables: number): { columns: number; rows: number } {
  const rows = tables <= 3 ? 1 : tables <= 2 * MOST_COLUMNS ? 2 : 3;
  return { columns: Math.min(MOST_COLUMNS, Math.ceil(tables / rows)), rows };
}

/** The same, beside a list that leaves the boards a square. */
export function narrowGridFor(tables: number): { columns: number; rows: number } {
  const columns = Math.min(MOST_COLUMNS - 1, Math.ceil(Math.sqrt(tables)));
  return { columns, rows: Math.min(3, Math.ceil(tables / columns)) };
}
