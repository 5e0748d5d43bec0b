import "./quick.css";
import { IfOwnGame } from "../solo/WhoseGame";
import { GuestDoor } from "./GuestDoor";
import { NewGame } from "./NewGame";
import { QuickGame } from "./QuickGame";

export function QuickScreen({ rest }: { rest: string }) {
  if (rest === "join") {
    return <GuestDoor />;
  }
  return rest ? (
    <IfOwnGame code={rest} back="/play">
      <QuickGame code={rest} />
    </IfOwnGame>
  ) : (
    <NewGame />
  );
}
