import "./player.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Failure } from "../api/failure";
import { type Seat, seats } from "../storage/seats";
import { goTo } from "../ui/page/navigation";
import { AtTheDoor } from "./AtTheDoor";
import { InRoom } from "./InRoom";

/** A child is either in the room or at its door, and the teacher can move them either way. */
export function PlayerScreen({ code }: { code: string }) {
  const [seat, setSeat] = useState(() => seats.ofThisTab(code));
  const [shutOut, setShutOut] = useState<Failure>();

  useLayoutEffect(() => {
    if (!seat) {
      goTo(`/join/${code}`, { replace: true });
    }
  }, [seat, code]);

  function sit(newSeat: Seat) {
    seats.sit(newSeat);
    setSeat(newSeat);
    setShutOut(undefined);
  }

  if (!seat) {
    return null;
  }
  if (shutOut || seat.knock !== undefined || !seat.playerId) {
    // Clear the name: the teacher may have given this device another seat, and the room's next update has its name.
    const letIn = (playerId: string) => sit({ ...seat, playerId, name: "", knock: undefined });
    return <AtTheDoor seat={seat} shutOut={shutOut} onLetIn={letIn} />;
  }
  return <InRoom seat={seat} onShutOut={setShutOut} />;
}
