import { useLayoutEffect } from "preact/hooks";
import type { LiveRoom } from "../../api/live/liveRoom";
import { ownRooms } from "../../storage/rooms";

/** Keeps what this browser remembers of a teacher's room in step with the room. */
export function useRoomRemembered(live: LiveRoom | undefined): void {
  const status = live?.room.value?.status;
  const refusal = live?.shutOut.value?.code;

  useLayoutEffect(() => {
    // Another tab may have recovered the room, and hold a newer token.
    if (!live || ownRooms.find(live.pass.code)?.token !== live.pass.token) {
      return;
    }
    if (refusal === "signed_out" || refusal === "tokens_ended") {
      ownRooms.forget([live.pass.code]);
    } else if (refusal || status) {
      // An unknown token is kept, since restoring the server's data or its key makes it work again.
      ownRooms.setClosed(live.pass.code, refusal !== undefined || status === "closed");
    }
  }, [live, status, refusal]);
}
