import type { MoveView } from "../api/types";
import type { Cell, Geometry } from "./geometry";

export interface Start {
  cells: Cell[];
  colours: number[];
}

/** Whether the colours choose among the same starts, rather than each having its own. */
export function startsAreShared({ variant: { starts } }: Geometry): boolean {
  return starts[0]?.join() === starts[1]?.join();
}

/** The starts that are not yet covered, each with the colours that may still need it. */
export function openStarts(geometry: Geometry, moves: readonly MoveView[]): Start[] {
  const covered = new Set(moves.flatMap((move) => move.cells));
  const waiting = geometry.variant.starts
    .map((names, index) => ({ cells: geometry.named(names), colours: [index + 1] }))
    .filter(({ colours }) => !moves.some((move) => colours.includes(move.colour)));
  const colours = waiting.flatMap((start) => start.colours);
  const starts = startsAreShared(geometry)
    ? (waiting[0]?.cells ?? []).map((cell) => ({ cells: [cell], colours }))
    : waiting;
  return starts.filter(({ cells }) => cells.some((cell) => !covered.has(cell.name)));
}
