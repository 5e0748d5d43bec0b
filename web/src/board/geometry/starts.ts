import type { MoveView } from "../../api/types";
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
  const isCovered = (cell: Cell) => covered.has(cell.name);
  const all = geometry.variant.starts.map((names, index) => ({ cells: geometry.named(names), colours: [index + 1] }));
  const waiting = all.filter(({ colours }) => !moves.some((move) => colours.includes(move.colour)));
  if (startsAreShared(geometry)) {
    const colours = waiting.flatMap((start) => start.colours);
    return (waiting[0]?.cells ?? []).filter((cell) => !isCovered(cell)).map((cell) => ({ cells: [cell], colours }));
  }
  // In a game from a file, a colour may have begun on another's start and left its own free.
  const displaced = waiting.filter(({ cells }) => cells.some(isCovered)).flatMap((start) => start.colours);
  const vacated = all.filter((start) => !waiting.includes(start) && !start.cells.some(isCovered));
  return displaced.length > 0 && vacated.length > 0
    ? [
        ...waiting.filter(({ cells }) => !cells.some(isCovered)),
        ...vacated.map(({ cells }) => ({ cells, colours: displaced })),
      ]
    : waiting.filter(({ cells }) => !cells.every(isCovered));
}
