import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { Button, FailureNotice } from "../parts";
import { useConfirmedAction } from "../useConfirmedAction";

const CLOSING = "Its games end at their present scores, and it can't be opened again. The teacher keeps the results.";
const ENDING =
  "Every device is signed out, the teacher's too, and the recovery key stops working. Games pause. " +
  "Once you give the room back, children can ask the teacher for their seats.";
const GIVING =
  "Whoever has it as its teacher now is signed out, and you get a new recovery key to pass on. Children play on.";
const ERASING = "The children's names and the teacher's notes on them go for good. Games still replay, by colour.";
const STILL_OPEN = "This room is still open, so its class will lose its names mid-lesson.";

export function RoomActions({ room, onChanged }: { room: Schemas["RoomReport"]; onChanged(): void }) {
  const { confirm, failure, outcome } = useConfirmedAction();
  const [recoveryKey, setRecoveryKey] = useState<string>();
  const { code } = room;
  const isOpen = room.status !== "closed";

  function act(title: string, detail: string, yes: string, send: (code: string) => Promise<unknown>) {
    return () => confirm({ title, detail, yes }, () => send(code).then(onChanged));
  }

  /** Each of these ends the key that was made before it. */
  function withNewKey(send: (code: string) => Promise<Schemas["GivenBack"] | undefined>) {
    return async () => setRecoveryKey((await send(code))?.recovery_key);
  }

  const close = act(`Close ${code}?`, CLOSING, "Close the room", api.closeRoom);
  const endTokens = act(`End every token of ${code}?`, ENDING, "End its tokens", withNewKey(api.endTokens));
  const giveBack = act(`Give ${code} back to its teacher?`, GIVING, "Give it back", withNewKey(api.giveBack));
  const erasing = isOpen ? `${ERASING} ${STILL_OPEN}` : ERASING;
  const erase = act(`Erase the names in ${code}?`, erasing, "Erase names", withNewKey(api.eraseNames));

  return (
    <>
      <div class="row">
        <Button onClick={giveBack}>Give back to its teacher…</Button>
        <Button onClick={endTokens}>End its tokens…</Button>
        {isOpen && <Button onClick={close}>Close the room…</Button>}
        {!room.names_erased && <Button onClick={erase}>Erase names now…</Button>}
      </div>
      <p ref={outcome} role="status" tabIndex={-1}>
        {recoveryKey && <NewKey recoveryKey={recoveryKey} />}
        {room.awaits_teacher && "Its tokens are ended. Its teacher can't get in until you give it back. "}
        {room.names_erased && "This room's names are erased. Players show as their colours."}
      </p>
      <FailureNotice failure={failure} />
    </>
  );
}

function NewKey({ recoveryKey }: { recoveryKey: string }) {
  return (
    <span>
      The new recovery key is <strong translate={false}>{recoveryKey.replace(/.{4}(?=.)/g, "$& ")}</strong>. Give it
      only to the teacher, who enters it at {location.host}/teach, under “Add this device, or recover a room”. With
      sign-in, they can sign in again instead.{" "}
    </span>
  );
}
