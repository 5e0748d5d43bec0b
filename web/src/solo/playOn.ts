import { read } from "../api/request";
import type { MoveView } from "../api/types";
import { type SeatBody, soloGames } from "./endpoints";
import { enterQuickPlay } from "./quickPlay";

interface StartingPosition {
  variant: string;
  setup: MoveView[];
  first_colour: number;
  /** The seat that moves that colour now. A shared colour passes from seat to seat. */
  seat: number;
  /** The computers' level. */
  level?: number;
}

/** Starts a Quick play against the computer, as the colour that moves first. */
export async function playOn({ level, seat: own, ...position }: StartingPosition): Promise<void> {
  const form = (await read("/api/games")).find(({ variant }) => variant === position.variant);
  const players = form?.players ?? 2;
  const seats = Array.from(
    { length: players },
    (_, seat): SeatBody => (seat === own ? { kind: "person" } : { kind: "computer", level }),
  );
  enterQuickPlay(await soloGames.quickPlay({ ...position, seats }));
}
