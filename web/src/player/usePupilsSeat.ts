import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView } from "../api/types";
import { pupil } from "../storage/pupil";
import type { Seat } from "../storage/seats";
import { goTo } from "../ui/page/navigation";

/** For a seat that was taken by card: its lesson's end signs the pupil out of a shared device, and the seat goes too. */
export function usePupilsSeat({ code, byCard }: Seat, room: RoomView | undefined): void {
  const closed = room?.status === "closed";
  const isOver = room && (closed || room.adjourned);
  const isLesson = Boolean(room?.class_code);
  const token = pupil.token();
  const seatedWith = useRef(token).current;
  const hasGone = byCard && (!token || token !== seatedWith);

  useLayoutEffect(() => {
    if (byCard && isOver !== undefined && !hasGone) {
      pupil.followRoom(code, isLesson, isOver);
    }
  }, [byCard, code, isLesson, isOver, hasGone]);

  useLayoutEffect(() => {
    // A closed room's podiums may stay on show, since nothing more can be done there.
    if (hasGone && !closed) {
      goTo("/me", { replace: true });
    }
  }, [hasGone, closed]);
}
