/**
 * The pupil who is signed in. On a shared device only this tab knows them, and only until their lesson ends. Their name
 * is never stored.
 */

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { pupils } from "../api/endpoints";
import { Failure } from "../api/failure";
import type { OwnView } from "../api/types";
import { played } from "./played";
import { seats } from "./seats";
import { inSessionStorage } from "./storedValue";
import { tokens } from "./tokens";

/** A teacher may leave a room open long after its lesson. */
const IDLE_MS = 60 * 60 * 1000;
const CHECK_EVERY_MS = 15_000;
const NOTE_USE_EVERY_MS = 60_000;

const VisitSchema = v.object({
  /** Null on their own device, where `tokens` holds it. */
  token: v.nullable(v.string()),
  /** The room that they have been in while it was running. */
  room: v.optional(v.string()),
  /** Whether that room is their class's lesson, whose end shows wherever they are. */
  isLesson: v.optional(v.boolean()),
  usedAt: v.number(),
});

type Visit = v.InferOutput<typeof VisitSchema>;

const stored = inSessionStorage("pupil", v.nullable(VisitSchema), null);
const visit = signal(stored.read());
const latest = signal<{ token: string; own: OwnView } | undefined>(undefined);

/** A component or effect that reads from here runs again when that changes. */
export const pupil = {
  token: (): string | undefined => visit.value?.token ?? tokens.pupil() ?? undefined,

  /** Who they are. Undefined until `refresh` has been answered. */
  own: (): OwnView | undefined => (latest.value?.token === pupil.token() ? latest.value?.own : undefined),

  isOnOwnDevice: (): boolean => pupil.token() === tokens.pupil(),

  hasBeenIn: (room: string): boolean => visit.value?.room === room,

  /** Somebody who borrows another pupil's own device leaves that pupil signed in for later. */
  signIn(token: string, onOwnDevice: boolean): void {
    const isTheirs = onOwnDevice || token === tokens.pupil();
    seats.leavePupilsSeat();
    played.forgetPupils();
    batch(() => {
      keep({ token: isTheirs ? null : token, usedAt: Date.now() });
      if (isTheirs) {
        tokens.holdPupil(token);
      }
    });
  },

  setOwnDevice(isTheirs: boolean): void {
    const token = pupil.token();
    if (token && isTheirs !== pupil.isOnOwnDevice()) {
      batch(() => {
        keep({ ...visit.value, token: isTheirs ? null : token, usedAt: Date.now() });
        tokens.holdPupil(isTheirs ? token : null);
      });
    }
  },

  signOut(): void {
    seats.leavePupilsSeat();
    played.forgetPupils();
    batch(() => {
      if (pupil.isOnOwnDevice()) {
        tokens.holdPupil(null);
      }
      keep(null);
    });
  },

  /** A saved lesson that they have only just come back to isn't over: it has yet to resume. */
  followRoom(room: string, isLesson: boolean, isOver: boolean): void {
    if (!isOver && pupil.token() && !pupil.hasBeenIn(room)) {
      keep({ token: visit.value?.token ?? null, room, isLesson, usedAt: Date.now() });
    } else if (isOver && pupil.hasBeenIn(room)) {
      pupil.isOnOwnDevice() ? keep(null) : pupil.signOut();
    }
  },

  /** Asks who they are, and signs them out if their card or their lesson has ended. */
  async refresh(): Promise<OwnView | undefined> {
    const [token, before] = [pupil.token(), visit.value];
    const own = token ? await pupils.own(token).catch(Failure.from) : undefined;
    if (!token || !own || token !== pupil.token()) {
      return pupil.own();
    }
    if (own instanceof Failure) {
      if (own.code === "card_ended") {
        pupil.signOut();
      }
      throw own;
    }
    latest.value = { token, own };
    if (before?.room && before.isLesson) {
      pupil.followRoom(before.room, true, !own.under_way || own.under_way.saved);
    }
    return pupil.own();
  },

  /** Watches a shared device, whichever screen it shows. */
  start(): void {
    const isIdle = () => visit.value?.token && Date.now() - visit.value.usedAt > IDLE_MS;
    const check = () => (isIdle() ? pupil.signOut() : visit.value?.token && pupil.refresh().catch(() => {}));
    function noteUse() {
      if (isIdle()) {
        pupil.signOut();
      } else if (visit.value && Date.now() - visit.value.usedAt > NOTE_USE_EVERY_MS) {
        keep({ ...visit.value, usedAt: Date.now() });
      }
    }
    check();
    setInterval(check, CHECK_EVERY_MS);
    addEventListener("pointerdown", noteUse, true);
    addEventListener("keydown", noteUse, true);
  },
};

function keep(changed: Visit | null): void {
  stored.write(changed);
  visit.value = changed;
}
