import * as v from "valibot";
import type { GiantBody } from "../endpoints";

const SeatSchema = v.object({ kind: v.picklist(["person", "friend", "computer"]), level: v.number() });

/** What was chosen for a new game. Seats that the variant hasn't got keep their choices, for the next one that has. */
export const LineupSchema = v.object({
  variant: v.string(),
  seats: v.pipe(v.array(SeatSchema), v.length(4)),
  turn_seconds: v.nullable(v.number()),
  clock: v.nullish(v.object({ seconds: v.number(), increment: v.number() })),
});

export type Lineup = v.InferOutput<typeof LineupSchema>;
export type Kind = Lineup["seats"][number]["kind"];

const USUAL_LEVEL = 2;

export function lineupOf(variant: string, kinds: Kind[]): Lineup {
  return { variant, seats: kinds.map((kind) => ({ kind, level: USUAL_LEVEL })), turn_seconds: null };
}

export function bodyOf(lineup: Lineup, players: number): GiantBody {
  const seats = lineup.seats.slice(0, players).map((seat) => (seat.kind === "computer" ? seat : { kind: seat.kind }));
  return { ...lineup, seats };
}
