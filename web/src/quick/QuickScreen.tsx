import "./quick.css";
import { IfOwnGame } from "../solo/WhoseGame";
import { GuestDoor } from "./GuestDoor";
import { NewQuickGame } from "./NewQuickGame";
import { QuickGame } from "./QuickGame";

export function QuickScreen({ code }: { code?: string }) {
  if (code === "join") {
    return <GuestDoor />;
  }
  return code ? (
    <IfOwnGame code={code} back="/play">
      <QuickGame code={code} />
    </IfOwnGame>
  ) : (
    <NewQuickGame />
  );
}
