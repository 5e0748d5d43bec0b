/** A position that is at no table, dressed as one so that a table's parts can be used on it. */

import type { MoveView, PlacementsView } from "../api/types";
import { wordFor } from "../locales/text";
import type { SeatContext } from "./seatContext";

const ME = "me";

interface LoosePosition extends Pick<SeatContext, "play" | "hint"> {
  variant: string;
  moves: MoveView[];
  /** The one to move, with the pieces that it may pick. */
  colour: number;
  pieces: string[];
  fits: Pick<PlacementsView, "handles" | "touch_points"> | undefined;
  /** A refusal or a hint lasts until this changes. */
  turn?: number;
  ringsLastMove?: boolean;
}

export function seatAt({ variant, moves, colour, pieces, fits, turn = 0, ringsLastMove, ...acts }: LoosePosition) {
  const context: SeatContext = {
    table: {
      ...NO_TABLE,
      variant,
      status: "playing",
      turn,
      to_move: ME,
      colour_to_move: colour,
      moves,
      setup_moves: ringsLastMove ? 0 : moves.length,
      seats: [1, 2, 3, 4].map((each) => ({ ...NO_SEAT, player_id: each === colour ? ME : `${each}`, colours: [each] })),
      colours: [{ ...NO_COLOUR, colour, pieces_left: pieces }],
    },
    me: ME,
    placements: fits && { ...fits, colour, turn, version: turn },
    nameOf: (_, name = "grey") => wordFor("colour", name),
    ...acts,
  };
  return context;
}

export const NO_TABLE = {
  id: "",
  round: 0,
  number: 0,
  purpose: "practice",
  allows_help: false,
  version: 0,
  ended_because: null,
  paused_because: null,
  turn: 0,
  turn_seconds: null,
  deadline: null,
  seconds_left: null,
  last_turns: null,
  you_are_away: false,
  you_timed_out: false,
} as const;

export const NO_SEAT = {
  points: 0,
  place: null,
  computer: false,
  level: null,
  stand_in: false,
  removed: false,
  resigned: false,
};

export const NO_COLOUR = { points: 0, bonus: 0, stuck: false, missed: null };
