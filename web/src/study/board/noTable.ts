/** Neutral values for the clock, room and player fields of a table's view, which a studied position doesn't have. */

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
