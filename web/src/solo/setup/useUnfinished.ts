import { useState } from "preact/hooks";
import { member } from "../../api/endpoints";
import { Failure } from "../../api/failure";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { type Played, played } from "../../storage/played";
import { useTicks } from "../useTicks";

const UNAUTHORISED = 401;

export interface ResumableGame extends Played {
  moves: TableView["moves"];
  rematch?: "asked" | "wanted" | "begun";
}

/** The games that this device can go on with, as the server has them now. A rematch can begin while we are away. */
export function useUnfinished(isListed: (game: Played) => boolean) {
  const [removed, setRemoved] = useState<string[]>([]);
  const found = useFetched(String(useTicks()), () => Promise.all(played.resumable().filter(isListed).map(lookUp)));
  function remove(game: Played) {
    played.forgetPass(game);
    setRemoved([...removed, game.code]);
  }
  return { games: (found ?? []).flat().filter(({ code }) => !removed.includes(code)), remove };
}

async function lookUp(game: Played): Promise<ResumableGame[]> {
  try {
    const room = await member.room(game);
    const wishes = room.solo?.want_rematch ?? [];
    if (room.status === "closed" || (room.status === "results" && wishes.length === 0)) {
      return [];
    }
    const tableId = room.tables[0]?.id;
    const moves = tableId ? (await member.table(game, tableId)).moves : [];
    if (room.status === "results") {
      return [{ ...game, moves, rematch: wishes.includes(room.you ?? "") ? "asked" : "wanted" }];
    }
    return [{ ...game, moves, rematch: game.finished ? "begun" : undefined }];
  } catch (error) {
    if (Failure.from(error).status === UNAUTHORISED) {
      played.forgetPass(game);
      return [];
    }
    return game.finished ? [] : [{ ...game, moves: [] }];
  }
}
