import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { practiceNames } from "../room/names";
import { useLiveRoom } from "../room/useLiveRoom";
import { hintAt, placementsAt, playAt } from "../table/liveTable";
import type { SeatContext } from "../table/seatContext";
import { undoAt } from "../table/tools/UndoButton";
import { practice } from "./endpoints";
import { type PracticeState, storedPractice } from "./storage";

/** One game against the computer: only an opening until the first move, and then a private room like any other. */
export function usePractice({ choice, game: remembered }: PracticeState, startAfresh: () => void) {
  const [game, setGame] = useState(remembered);
  const [afterFirstMove, setAfterFirstMove] = useState<TableView>();
  const opening = useFetched(game ? null : "opening", () => practice.opening(choice.variant));
  const live = useLiveRoom(game);
  const table = (game && live?.tables.value[game.tableId]) ?? afterFirstMove;
  const placements = placementsAt(live, table);
  const nameOf = practiceNames(((table ?? opening?.table)?.seats.length ?? 0) - 1);
  const room = live?.room.value;

  // A game left for hours is closed by the server, and in the end forgotten.
  const expired = live?.shutOut.value !== undefined || room?.status === "closed";
  useEffect(() => {
    if (expired) {
      startAfresh();
    }
  }, [expired, startAfresh]);

  async function playFirst(cells: string[]) {
    const { code, token, player_id, table } = await practice.start({ ...choice, cells });
    const started = { code, token, playerId: player_id, tableId: table.id };
    const now = storedPractice.read();
    if (!now || (!now.game && now.choice.variant === choice.variant && now.choice.level === choice.level)) {
      storedPractice.write({ choice, game: started });
    }
    setAfterFirstMove(table);
    setGame(started);
  }

  let context: SeatContext | undefined;
  if (game && live && table) {
    context = { table, me: game.playerId, placements, nameOf, play: playAt(live, table), hint: hintAt(live, table) };
  } else if (opening) {
    const hint = async () => (await practice.firstHint(choice.variant)).cells;
    context = {
      table: opening.table,
      me: opening.player_id,
      placements: opening.placements,
      nameOf,
      play: playFirst,
      hint,
    };
  }
  const mayUndo = live && table?.status === "playing" && table.moves.length > 0;
  const undo = mayUndo ? () => undoAt(live, table) : undefined;
  return { pass: game, context, undo, podium: room?.podiums[0], offline: live?.offline.value ?? false };
}
