import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { AskButton } from "../../question/AskDialog";
import { ownRooms } from "../../storage/rooms";
import { goTo } from "../../ui/page/navigation";
import type { OpenGame } from "../game/openGame";
import { asMoves } from "../game/tree";

/** Only in a teacher's browser, while it has a room open. */
export function AskTheClass({ game: { study, referee } }: { game: OpenGame }) {
  const { variant } = study.tree.value;
  const isFlat = !(useGeometry(variant) instanceof CubeGeometry);
  const colour = referee.positionAt(study.node.value)?.to_play;
  const rooms = ownRooms
    .all()
    .filter(({ closed }) => !closed)
    .sort((one, other) => other.openedAt - one.openedAt);
  if (!isFlat || !colour || rooms.length === 0) {
    return null;
  }
  const draft = { variant, pieces: asMoves(study.pieces.value), colour };
  return <AskButton draft={draft} rooms={rooms} look="small" onAsked={({ code }) => goTo(`/teach/${code}`)} />;
}
