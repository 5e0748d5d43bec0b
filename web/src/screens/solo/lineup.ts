import type { GiantBody, SeatBody } from "./routes";

export type Kind = SeatBody["kind"];

/** What was chosen for a new game. Seats that the variant hasn't got keep their choices, for the next one that has. */
export interface Lineup {
  variant: string;
  seats: { kind: Kind; level: number }[];
  turn_seconds: number | null;
}

const USUAL_LEVEL = 2;

export function lineupOf(variant: string, kinds: Kind[]): Lineup {
  return { variant, seats: kinds.map((kind) => ({ kind, level: USUAL_LEVEL })), turn_seconds: null };
}

export function bodyOf(lineup: Lineup, players: number): GiantBody {
  const seats = lineup.seats.slice(0, players).map((seat) => (seat.kind === "computer" ? seat : { kind: seat.kind }));
  return { ...lineup, seats };
}
