import { useMemo, useRef } from "preact/hooks";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { wordFor } from "../../locales/text";
import { NO_COLOUR, NO_SEAT, NO_TABLE } from "../../table/noTable";
import type { SeatContext } from "../../table/seatContext";
import { type Position, type Step, studyApi } from "../endpoints";
import { addMove, addPiece } from "../game/edits";
import type { OpenGame } from "../game/openGame";
import type { Node } from "../game/tree";
import { nameInWords } from "../words";

/** Placements are fetched only after this long at a position, so that stepping through a game fetches none. */
const LINGER_MS = 120;
const READER = "reader";

const numbers = new WeakMap<Step, number>();
let stepsSeen = 0;

/** A cache key for the position at the end of a path. */
export function keyOf(path: readonly Node[]): string {
  const step = path[path.length - 1]?.step;
  if (step && !numbers.has(step)) {
    numbers.set(step, ++stepsSeen);
  }
  return String(step && numbers.get(step));
}

/** The position as a table at which the reader moves every colour, so that a table's parts can be used on it. */
export function useStudySeat(game: OpenGame): { context: SeatContext; position: Position | undefined } {
  const { study, referee } = game;
  const known = referee.positionAt(study.node.value);
  const lastKnown = useRef(known);
  const position = known ?? lastKnown.current;
  lastKnown.current = position;
  const settingUp = game.task.value === "setUp";
  const colour = settingUp ? game.setUpColour.value : (position?.to_play ?? 1);
  const placements = usePlacements(game, !settingUp);

  const over = !settingUp && position?.to_play === null;
  const pieces = study.pieces.value;
  const table: TableView = {
    ...NO_TABLE,
    variant: study.tree.value.variant,
    status: over ? "finished" : "playing",
    to_move: known || settingUp ? READER : null,
    colour_to_move: colour,
    moves: pieces,
    // Only the shown node's own move is ringed as the last.
    setup_moves: pieces.length - (study.node.value.step.move ? 1 : 0),
    seats: referee.seats.value.map((colours, seat) => ({ ...NO_SEAT, player_id: String(seat), colours })),
    colours: (position?.pieces_left ?? []).map((pieces_left, index) => ({
      ...NO_COLOUR,
      colour: index + 1,
      pieces_left,
    })),
  };

  const context: SeatContext = {
    table,
    me: READER,
    placements: useMemo(() => placements && { ...placements, colour, turn: 0, version: 0 }, [placements, colour]),
    nameOf: (id, name = "grey") => nameInWords(study.tree.value.names[Number(id)]) || wordFor("colour", name),
    play: (cells) => referee.allow((settingUp ? addPiece : addMove)({ colour, cells })),
  };
  return { context, position };
}

function usePlacements({ study }: OpenGame, wanted: boolean) {
  const path = study.path.value;
  const key = wanted ? keyOf(path) : null;
  const answer = useFetched(key, async () => {
    await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    const steps = path.map(({ step }) => step);
    const stayed = keyOf(study.path.value) === key;
    return { key, placements: stayed ? await studyApi.placements(study.tree.value.variant, steps) : undefined };
  });
  return answer?.key === key ? answer.placements : undefined;
}
