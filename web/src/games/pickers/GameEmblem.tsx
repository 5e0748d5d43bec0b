import { boxAround, viewBoxOf } from "../../board/geometry/polygons";
import { Piece } from "../../board/pieces/Piece";
import { EMBLEMS } from "./emblems";

export function GameEmblem({ game }: { game: string }) {
  const pieces = Object.entries(EMBLEMS[game] ?? {});
  const polygons = pieces.flatMap(([, each]) => each);
  return polygons.length > 0 ? (
    <svg class="game-emblem" viewBox={viewBoxOf(boxAround(polygons, 0.1))} aria-hidden="true">
      {pieces.map(([colour, each]) => (
        <Piece key={colour} colour={colour} polygons={each} />
      ))}
    </svg>
  ) : null;
}
