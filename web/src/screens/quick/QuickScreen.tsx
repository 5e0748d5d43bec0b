import "./quick.css";
import { GuestDoor } from "./GuestDoor";
import { NewGame } from "./NewGame";
import { QuickGame } from "./QuickGame";

export function QuickScreen({ rest }: { rest: string }) {
  if (rest === "join") {
    return <GuestDoor />;
  }
  return rest ? <QuickGame code={rest} /> : <NewGame />;
}
