import type { Pass } from "../api/routes";
import { browserSlot, type Slot, tabSlot } from "./slot";
import { A_PASS } from "./stored";

/** School devices are shared, so children's names don't stay on them for ever. */
const KEPT_FOR_MS = 15 * 24 * 60 * 60 * 1000;

export interface Seat extends Pass {
  /** Empty while a claim to a seat waits for the teacher. */
  playerId: string;
  name: string;
  joinedAt: number;
  /** The number that the teacher sees too, until they let this device in. */
  knock?: number;
}

/** The browser knows every seat that was taken in it, and each tab sits in one. So 14 tabs can be a whole class. */
export class SeatMemory {
  constructor(
    private readonly browser: Slot<Seat[]>,
    private readonly tab: Slot<Seat | null>,
  ) {}

  ofThisTab(code: string): Seat | undefined {
    const seat = this.tab.read();
    return seat?.code === code ? seat : undefined;
  }

  inRoom(code: string): Seat[] {
    return this.recent()
      .filter((seat) => seat.code === code)
      .sort((one, other) => one.joinedAt - other.joinedAt);
  }

  sit(seat: Seat): void {
    this.tab.write(seat);
    const others = this.allBut(seat).filter(({ playerId }) => !playerId || playerId !== seat.playerId);
    this.browser.write([...others, seat]);
  }

  /** The tab keeps the seat, so that a reload still says what became of it. */
  stopOffering(seat: Seat): void {
    this.browser.write(this.allBut(seat));
  }

  private allBut(seat: Seat): Seat[] {
    return this.recent().filter((other) => other.token !== seat.token);
  }

  private recent(): Seat[] {
    return this.browser.read().filter((seat) => Date.now() - seat.joinedAt < KEPT_FOR_MS);
  }
}

const A_SEAT: Seat = { ...A_PASS, playerId: "", name: "", joinedAt: 0 };

export const seats = new SeatMemory(browserSlot("seats", [], [A_SEAT]), tabSlot<Seat | null>("seat", null, A_SEAT));
