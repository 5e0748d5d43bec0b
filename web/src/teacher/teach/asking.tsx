import type { TableView } from "../../api/types";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { AskButton } from "../../question/AskDialog";
import type { Lesson } from "../lesson";

/** Asks about the position before one of a game's moves. After the last, or in Blokus 3D, there is nothing to ask. */
export function AskAboutMove({ lesson, table, move }: { lesson: Lesson; table: TableView; move: number }) {
  const colour = table.moves[move]?.colour;
  if (useGeometry(table.variant) instanceof CubeGeometry || !colour || lesson.live.room.value?.status === "closed") {
    return null;
  }
  const draft = { variant: table.variant, pieces: table.moves.slice(0, move), colour };
  return <AskButton draft={draft} rooms={[lesson.live.pass]} onAsked={() => lesson.show(undefined)} />;
}
