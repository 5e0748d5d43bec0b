import * as v from "valibot";
import type { Pass } from "../api/endpoints";
import type { Failure } from "../api/failure";
import type { RoomView } from "../api/types";
import { inLocalStorage, inSessionStorage, listOf, PassSchema, type StoredValue } from "./storedValue";

const DAY_MS = 24 * 60 * 60 * 1000;
/** School devices are shared, so children's names stay on them only a day longer than a saved lesson lasts. */
const KEPT_FOR_MS = 36 * DAY_MS;
/** Or a day longer than a championship or a club waits, from the child's last visit. */
const KEPT_BETWEEN_MEETINGS_MS = 61 * DAY_MS;

export const SeatSchema = v.object({
  ...PassSchema.entries,
  /** Empty while a claim to a seat waits for the teacher. */
  playerId: v.string(),
  name: v.string(),
  joinedAt: v.number(),
  /** Set for a seat in a championship or a club. */
  keptUntil: v.optional(v.number()),
  /** The number that the teacher sees too, until they let this device in. */
  knock: v.optional(v.number()),
  /** A pupil's card gets this seat back, so only their tab keeps it, and nobody else is offered it. */
  byCard: v.optional(v.boolean()),
});

export type Seat = v.InferOutput<typeof SeatSchema>;

type RoomNews = Pick<RoomView, "code" | "status" | "names_erased" | "erased_players" | "players" | "you"> &
  Partial<Record<"championship" | "club", unknown>>;

/**
 * Local storage lists every seat taken in this browser, and session storage holds this tab's own. So 14 tabs can be a
 * whole class. Only the list holds names, so any tab can erase them for all.
 */
export class SeatStore {
  constructor(
    private readonly browser: StoredValue<Seat[]>,
    private readonly tab: StoredValue<Seat | null>,
  ) {}

  ofThisTab(code: string): Seat | undefined {
    const seat = this.tab.read();
    return seat?.code === code ? { ...seat, name: this.offered(seat)?.name ?? "" } : undefined;
  }

  /** The room that this tab was last in, unless its seat there is gone. */
  roomOfThisTab(): string | undefined {
    const seat = this.tab.read();
    return seat ? this.offered(seat)?.code : undefined;
  }

  inRoom(code: string): Seat[] {
    return this.recent()
      .filter((seat) => seat.code === code)
      .sort((one, other) => one.joinedAt - other.joinedAt);
  }

  sit(seat: Seat): void {
    this.tab.write({ ...seat, name: "" });
    this.update((other) =>
      other.token === seat.token || (seat.playerId && other.playerId === seat.playerId) ? [] : other,
    );
    if (!seat.byCard) {
      this.browser.write([...this.recent(), seat]);
    }
  }

  leavePupilsSeat(): void {
    if (this.tab.read()?.byCard) {
      this.tab.write(null);
    }
  }

  /**
   * Updates the stored seats from the room: a second Sam becomes "Sam (2)", erased names go, and closing drops them.
   */
  follow({ code, status, names_erased, erased_players, players, you, championship, club }: RoomNews): void {
    // In whole days, so that it is written once a day and not with every update.
    const keptUntil = Math.ceil(Date.now() / DAY_MS) * DAY_MS + KEPT_BETWEEN_MEETINGS_MS;
    this.update((seat) => {
      if (seat.code !== code) {
        return seat;
      }
      const erased = names_erased || erased_players.includes(seat.playerId);
      const name = erased ? "" : players.find(({ id }) => id === seat.playerId)?.name;
      // Another child's name may be hidden from this viewer, behind a number.
      const isKnown = name === "" || (name !== undefined && seat.playerId === you);
      const kept = (championship || club) && seat.playerId === you ? { keptUntil } : {};
      return status === "closed" ? [] : { ...seat, ...kept, name: isKnown ? name : seat.name };
    });
  }

  forgetName({ token }: Pass): void {
    this.update((seat) => (seat.token === token ? { ...seat, name: "" } : seat));
  }

  /**
   * Drops a seat that the server has refused for good. A removed child may be let back in, so their seat stays. Their
   * name goes, because this browser would never hear of its erasure.
   */
  refused(pass: Pass, { code, retryable }: Failure): void {
    if (code === "removed") {
      this.forgetName(pass);
    } else if (code !== "not_let_in_yet" && !retryable) {
      // The tab keeps the seat, so that a reload still says what became of it.
      this.update((seat) => (seat.token === pass.token ? [] : seat));
    }
  }

  dropExpired(): void {
    this.update((seat) => seat);
  }

  /** Writes only a change, since every room update comes here, and tabs mustn't overwrite each other for nothing. */
  private update(change: (seat: Seat) => Seat | []): void {
    const changed = this.recent().flatMap(change);
    if (JSON.stringify(changed) !== JSON.stringify(this.browser.read())) {
      this.browser.write(changed);
    }
    const own = this.tab.read();
    if (own?.name) {
      this.tab.write({ ...own, name: "" });
    }
  }

  private offered({ token }: Pass): Seat | undefined {
    return this.recent().find((seat) => seat.token === token);
  }

  private recent(): Seat[] {
    return this.browser.read().filter((seat) => Date.now() < (seat.keptUntil ?? seat.joinedAt + KEPT_FOR_MS));
  }
}

export const seats = new SeatStore(
  inLocalStorage("seats", listOf(SeatSchema), []),
  inSessionStorage("seat", v.nullable(SeatSchema), null),
);
