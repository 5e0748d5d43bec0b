import type { ComponentChildren } from "preact";
import type { MoveView, PlacementsView, SeatView, TableView } from "../api/types";
import type { NameOf } from "../room/names";

export interface Starred {
  stars: readonly string[];
  piece: string | null;
}

/** One player's place at a table, in class or in practice. */
export interface SeatContext {
  table: TableView;
  me: string;
  placements: PlacementsView | undefined;
  nameOf: NameOf;
  /** When the lesson ends, if the teacher has said. */
  bell?: string | null;
  /** The room is being kept for the next lesson. */
  saved?: { until: string; code: string };
  /** Several people play at this device, and `me` is whichever of them moves. */
  sharing?: boolean;
  /** The player is busy elsewhere on the page, so nothing is announced. */
  silent?: boolean;
  /** Asks the computer for a good move. Only where the game allows hints. */
  hint?(): Promise<string[]>;
  /** More buttons for this game, such as Undo and Resign. */
  tools?: ComponentChildren;
  /** What a challenge marks, on the board and in the hand. */
  starred?: Starred;
  /** Settles once the server has stored the move, or refused it. */
  play(cells: string[]): Promise<void>;
}

export function seatOf(table: TableView, playerId: string | null): SeatView | undefined {
  return table.seats.find((seat) => seat.player_id === playerId);
}

export function coloursOf(table: TableView, seat: SeatView | undefined) {
  return table.colours.filter(({ colour }) => seat?.colours.includes(colour));
}

/** The colour that the player moves now, or will move next. A seat can have several. */
export function colourInHand({ table, me, placements }: SeatContext): number {
  const now = table.to_move === me ? table.colour_to_move : null;
  return now ?? placements?.colour ?? seatOf(table, me)?.colours[0] ?? 1;
}

/** The latest move, unless it was only part of the set-up. */
export function lastMoveOf({ moves, setup_moves }: TableView): MoveView | undefined {
  return moves.length > setup_moves ? moves[moves.length - 1] : undefined;
}

/** Whether they place no more, for want of room, pieces or time. */
export function isStuck(table: TableView, seat: SeatView | undefined): boolean {
  return (
    seat?.out_of_time || coloursOf(table, seat).every(({ stuck, pieces_left }) => stuck || pieces_left.length === 0)
  );
}

export function seatPlaying(table: TableView, colour: number): SeatView | undefined {
  return table.seats.find((seat) => seat.colours.includes(colour));
}

/** Players have two colours each, or share one, so a name doesn't tell which colour moves. */
export function hasSpareColours(table: TableView): boolean {
  return table.colours.length > table.seats.length;
}

export function isMyTurn(table: TableView, me: string | undefined): boolean {
  return table.status === "playing" && table.to_move === me && !seatOf(table, table.to_move)?.stand_in;
}

export type CoverReason = "teacher" | "away" | "empty";

/** Why the player sees a cover instead of the table, if they do. */
export function coverOver(table: TableView, me: string): CoverReason | undefined {
  if (table.status === "finished") {
    return undefined;
  }
  if (table.paused_because === "teacher") {
    return "teacher";
  }
  if (table.you_are_away && !seatOf(table, me)?.stand_in) {
    return "away";
  }
  return table.status === "paused" ? "empty" : undefined;
}

/** How many moves two versions of a table share. Fewer than `before` has means that a move was undone. */
export function movesInCommon(before: TableView, after: TableView): number {
  const differs = before.moves.findIndex((move, index) => move.cells.join() !== after.moves[index]?.cells.join());
  return differs === -1 ? before.moves.length : differs;
}
