import { useLayoutEffect, useMemo } from "preact/hooks";
import { Failure } from "../../api/failure";
import { Building } from "../../board/cubes/geometry/building";
import type { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { usePlay } from "../hand/usePlay";
import type { SeatContext } from "../seatContext";
import { CubeHand } from "./cubeHand";

export type CubePlay = ReturnType<typeof useCubePlay>;

/** As `usePlay`, with a hand that drops its piece onto what has been built. */
export function useCubePlay(context: SeatContext, geometry: CubeGeometry) {
  const hand = useMemo(() => new CubeHand(geometry), [geometry]);
  const { moves } = context.table;
  useLayoutEffect(() => {
    hand.building.value = new Building(geometry, moves);
  }, [hand, moves]);
  // When the turn passes to another player at this device, put the piece down, but keep the board's rotation.
  useLayoutEffect(() => hand.empty(), [hand, context.me]);
  const play = usePlay(context, geometry, hand);
  const refusal = useMemo(() => play.refusal && inOwnWords(play.refusal), [play.refusal]);
  return { ...play, hand, refusal };
}

/** A held piece is always over the base, so "off the board" can only mean too high. Reword the refusal to say so. */
function inOwnWords(refusal: Failure): Failure {
  const { status, code, message } = refusal;
  return code === "off_board" ? new Failure({ status, code: "too_high", detail: message }) : refusal;
}
