/** The ways to put a position on every screen from the teacher's pages. */

import type { TableView } from "../../api/types";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { AskButton } from "../../question/AskDialog";
import { askClass } from "../../question/asking";
import type { Lesson } from "../lesson";

/** Without a prompt, each child reads the position's own in their language. */
export function askReadyMade(lesson: Lesson, position: string, prompt?: string): Promise<void> {
  return lesson.attempt(async () => {
    if (await askClass(lesson.live.pass, { position, prompt })) {
      lesson.show(undefined);
    }
  });
}

/** Asks about the position before one of a game's moves. After the last, or in Blokus 3D, there is nothing to ask. */
export function AskAboutMove({ lesson, table, move }: { lesson: Lesson; table: TableView; move: number }) {
  const colour = table.moves[move]?.colour;
  if (useGeometry(table.variant) instanceof CubeGeometry || !colour || lesson.live.room.value?.status === "closed") {
    return null;
  }
  const draft = { variant: table.variant, pieces: table.moves.slice(0, move), colour };
  return <AskButton draft={draft} rooms={[lesson.live.pass]} onAsked={() => lesson.show(undefined)} />;
}
