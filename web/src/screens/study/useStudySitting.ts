import { useRef } from "preact/hooks";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { wordFor } from "../../locales/text";
import type { Sitting } from "../table/sitting";
import { addMove, addPiece } from "./edits";
import type { OpenGame } from "./openGame";
import { type Position, type Step, server } from "./routes";
import type { Node } from "./tree";

/** Somebody who is only stepping through has left a position before its placements are asked for. */
const LINGER_MS = 120;
const READER = "reader";

const numbers = new WeakMap<Step, number>();
let stepsSeen = 0;

/** Stands for the position at the end of a path. */
export function keyOf(path: readonly Node[]): string {
  const step = path[path.length - 1]?.step;
  if (step && !numbers.has(step)) {
    numbers.set(step, ++stepsSeen);
  }
  return String(step && numbers.get(step));
}

/** The position as a table at which the reader moves every colour, so that a table's parts can be used on it. */
export function useStudySitting(game: OpenGame): { sitting: Sitting; position: Position | undefined } {
  const { study, referee } = game;
  const known = referee.positionAt(study.node.value);
  const lastKnown = useRef(known);
  const position = known ?? lastKnown.current;
  lastKnown.current = position;
  const settingUp = game.task.value === "setUp";
  const colour = settingUp ? game.setUpColour.value : (position?.to_play ?? 1);
  const placements = usePlacements(game, !settingUp);

  // A stand-in with only what the board, the tray and the hand read: there is no clock, log or room.
  const table = {
    variant: study.tree.value.variant,
    status: settingUp || position?.to_play !== null ? "playing" : "finished",
    turn: 0,
    to_move: known || settingUp ? READER : null,
    colour_to_move: colour,
    moves: study.pieces.value,
    seats: referee.seats.value.map((colours, seat) => ({ player_id: String(seat), colours })),
    colours: (position?.pieces_left ?? []).map((pieces_left, index) => ({ colour: index + 1, pieces_left })),
  } as TableView;

  const sitting: Sitting = {
    table,
    me: READER,
    placements: placements && { ...placements, colour, turn: 0, version: 0 },
    nameOf: (id, name = "grey") => study.tree.value.names[Number(id)] || wordFor("colour", name),
    play: (cells) => referee.allow((settingUp ? addPiece : addMove)({ colour, cells })),
  };
  return { sitting, position };
}

function usePlacements({ study }: OpenGame, wanted: boolean) {
  const path = study.path.value;
  const key = wanted ? keyOf(path) : null;
  const answer = useFetched(key, async () => {
    await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    const steps = path.map(({ step }) => step);
    const stayed = keyOf(study.path.value) === key;
    return { key, placements: stayed ? await server.placements(study.tree.value.variant, steps) : undefined };
  });
  return answer?.key === key ? answer.placements : undefined;
}
