import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api/types";
import { ask, cancelConfirmation } from "../ui/dialogs/ConfirmDialog";
import { useAction } from "../ui/useAction";
import { api } from "./endpoints";
import { Button, FailureNotice } from "./parts";

const WHAT_GOES = "The children's names and the teacher's notes on them go for good. Games still replay, by colour.";
const STILL_OPEN = "This room is still open, so its class will lose its names mid-lesson.";

export function EraseNames({ room, onErased }: { room: Schemas["RoomReport"]; onErased(): void }) {
  const outcome = useRef<HTMLParagraphElement>(null);
  const erasing = useAction();

  async function erase() {
    const detail = room.status === "closed" ? WHAT_GOES : `${WHAT_GOES} ${STILL_OPEN}`;
    if (await ask({ title: `Erase the names in ${room.code}?`, detail, yes: "Erase names" })) {
      await api.eraseNames(room.code);
      // The button is about to go, and would take the focus with it.
      outcome.current?.focus();
      onErased();
    }
  }

  // Going back a page withdraws the question, which would otherwise be about a room that is no longer shown.
  useLayoutEffect(() => cancelConfirmation, []);

  return (
    <div class="row">
      {!room.names_erased && <Button onClick={() => erasing.run(erase)}>Erase names now…</Button>}
      <p ref={outcome} role="status" tabIndex={-1}>
        {room.names_erased && "This room's names are erased. Players show as their colours."}
      </p>
      <FailureNotice failure={erasing.failure} />
    </div>
  );
}
