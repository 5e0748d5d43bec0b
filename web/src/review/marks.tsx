/** What is drawn over a board to show a move, and the reason for it. */

import "./marks.css";
import type { MoveView } from "../api/types";
import { type Geometry, polygonsOf } from "../board/geometry/geometry";
import { outlineOf, pathOf } from "../board/geometry/polygons";
import { tilesOf } from "../board/geometry/tiles";
import { Faults, HintMark, TouchDots } from "../board/marks";
import { Piece } from "../board/pieces/Piece";
import type { Reason } from "./endpoints";

type Mark = "dots" | "crosses" | "space" | "goal";

/** How a reason's cells look beside the better move, and beside the move that missed it. */
const MARKS: Record<Reason["code"], { better?: Mark; played?: Mark }> = {
  left_stuck: { better: "space" },
  shuts_out: { better: "crosses", played: "space" },
  last_place: { played: "goal" },
  bigger_piece: {},
  slips_through: { better: "space" },
  blocks: { better: "crosses", played: "dots" },
  walls_off: { better: "crosses", played: "space" },
  closed_own_corners: { better: "dots", played: "crosses" },
  take_it_first: { better: "crosses", played: "space" },
  towards_centre: { better: "goal", played: "goal" },
  more_room: { better: "space" },
  more_corners: { better: "dots" },
};

interface Props {
  geometry: Geometry;
  move: MoveView;
  reason?: Reason | null;
  /** A played move is ringed in white, as a game's last move is, and a better one in gold. */
  side: "better" | "played";
}

export function ShownMove({ geometry, move, reason, side }: Props) {
  const polygons = polygonsOf(geometry.named(move.cells));
  const outline = pathOf(outlineOf(tilesOf(polygons)));
  return (
    <g class="shown-move" data-side={side} data-cells={move.cells.join()}>
      <Piece polygons={polygons} colour={geometry.colourName(move.colour)} />
      <path class="shown-move-edge" d={outline} />
      <path class="shown-move-ring" d={outline} />
      {reason && <ReasonMarks geometry={geometry} reason={reason} side={side} />}
    </g>
  );
}

export function ReasonMarks({ geometry, reason, side }: Pick<Props, "geometry" | "side"> & { reason: Reason }) {
  const mark = MARKS[reason.code][side];
  const [cells, colour] = [geometry.named(reason.cells), geometry.colourName(reason.colour)];
  return (
    <g class="reason-marks" data-mark={mark} data-colour={colour}>
      {mark === "dots" && <TouchDots cells={cells} colour={colour} />}
      {mark === "crosses" && <Faults cells={cells} />}
      {(mark === "space" || mark === "goal") && <HintMark cells={cells} />}
    </g>
  );
}
