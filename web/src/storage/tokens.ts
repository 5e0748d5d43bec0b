/**
 * The tokens that can't be issued again: children's profiles, a teacher's rooms and classes, and that of a pupil on
 * their own device. Safari erases local storage after seven days without a visit, so the server keeps a copy of each in
 * a cookie.
 */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { isClassCode } from "../api/codes";
import { Failure } from "../api/failure";
import { request } from "../api/request";
import type { RememberAnswer, RememberBody } from "../api/types";
import { inLocalStorage, listOf, PassSchema } from "./storedValue";

/** As many as the server keeps cookies for. */
const MOST_BACKED_PROFILES = 10;
const MOST_BACKED_ROOMS = 25;
const MOST_FORGOTTEN = 120;
/** Bounds one sync. If the browser refuses cookies, the server's answer always says that there is `more`. */
const MOST_REQUESTS = 8;
const RETRY_MS = 3000;
const PUPIL_KEY = "pupil";

const ProfileSchema = v.object({
  token: v.string(),
  recovery_code: v.string(),
  /** Whether its owner has confirmed that they wrote the recovery code down. */
  noted: v.boolean(),
  /** When its owner last claimed it or started a game. The cookie doesn't keep this. */
  usedAt: v.optional(v.number()),
});
const RoomSchema = v.object({ ...PassSchema.entries, openedAt: v.number(), closed: v.boolean() });

export type HeldProfile = v.InferOutput<typeof ProfileSchema>;
export type OwnRoom = v.InferOutput<typeof RoomSchema>;

type Send = (body: RememberBody) => Promise<RememberAnswer>;

/** A component or effect that reads a token from here runs again when the tokens change. */
export class TokenStore {
  private readonly storedProfile = inLocalStorage("profile", v.nullable(ProfileSchema), null);
  private readonly storedAside = inLocalStorage("profile.aside", listOf(ProfileSchema), []);
  private readonly storedRooms = inLocalStorage("rooms", listOf(RoomSchema), []);
  private readonly storedPupil = inLocalStorage("pupil", v.nullable(v.string()), null);
  /** Only the server can clear a cookie. Until it has, this list of keys stops the token from coming back. */
  private readonly storedForgotten = inLocalStorage("forgotten", listOf(v.string()), []);
  private readonly revision = signal(0);
  private syncing: Promise<void> | undefined;
  private hasSynced = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: Send) {}

  profile(): HeldProfile | null {
    this.revision.value;
    return this.storedProfile.read();
  }

  /** Other children's profiles on this device. Only the first few are backed by cookies. */
  profilesAside(): HeldProfile[] {
    this.revision.value;
    return this.storedAside.read();
  }

  /** The token of the pupil whose own device this is. */
  pupil(): string | null {
    this.revision.value;
    return this.storedPupil.read();
  }

  holdPupil(token: string | null): void {
    this.storedPupil.write(token);
    this.setForgotten([PUPIL_KEY], token === null);
    this.changed();
  }

  /** Classes too, which differ only in their longer codes. */
  rooms(): OwnRoom[] {
    this.revision.value;
    return this.storedRooms.read();
  }

  /** Replaces the stored profiles. Any that is in neither argument is forgotten, along with its cookie. */
  holdProfiles(inUse: HeldProfile | null, aside = this.storedAside.read()): void {
    const before = this.allProfiles().map(keyOf);
    this.storedProfile.write(inUse);
    this.storedAside.write(aside);
    this.setForgotten(before, true);
    this.setForgotten(this.allProfiles().map(keyOf), false);
    this.changed();
  }

  holdRoom(room: OwnRoom): void {
    this.storedRooms.write([room, ...this.storedRooms.read().filter(({ code }) => code !== room.code)]);
    this.setForgotten([room.code], false);
    this.changed();
  }

  forgetRooms(codes: string[]): void {
    this.storedRooms.write(this.storedRooms.read().filter(({ code }) => !codes.includes(code)));
    this.setForgotten(codes, true);
    this.changed();
  }

  /** Resolves once anything that only the cookies held is back. In an outage it fails, and can be called again. */
  async restored(): Promise<true> {
    if (!this.hasSynced) {
      await this.sync();
    }
    return true;
  }

  /** Resolves once the cookies and local storage agree. */
  sync(): Promise<void> {
    this.syncing ??= this.exchange().finally(() => {
      this.syncing = undefined;
    });
    return this.syncing;
  }

  /** Backs up what is stored already, and follows other tabs' changes. */
  start(): void {
    addEventListener("storage", () => this.notify());
    if (
      this.pupil() ||
      [this.allProfiles(), this.rooms(), this.storedForgotten.read()].some((list) => list.length > 0)
    ) {
      this.syncInBackground();
    }
  }

  private allProfiles(): HeldProfile[] {
    const inUse = this.storedProfile.read();
    return [...(inUse ? [inUse] : []), ...this.storedAside.read()];
  }

  private setForgotten(keys: string[], forgotten: boolean): void {
    const others = this.storedForgotten.read().filter((key) => !keys.includes(key));
    this.storedForgotten.write([...(forgotten ? keys : []), ...others].slice(0, MOST_FORGOTTEN));
  }

  private notify(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  private changed(): void {
    this.notify();
    this.syncInBackground();
  }

  private syncInBackground(): void {
    clearTimeout(this.retry);
    this.sync().catch(() => {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.syncInBackground(), RETRY_MS);
    });
  }

  /** Repeats if this tab or another changed anything while a request was on its way. */
  private async exchange(): Promise<void> {
    for (let requests = 0; requests < MOST_REQUESTS; requests++) {
      const sent = this.body();
      const answer = await this.send(sent).catch(Failure.from);
      if (answer instanceof Failure) {
        if (answer.retryable) {
          throw answer;
        }
        // Retrying a refusal wouldn't help, and the app works without the cookies.
        break;
      }
      this.takeMissing(answer);
      if (!answer.more && JSON.stringify(sent) === JSON.stringify(this.body())) {
        break;
      }
    }
    this.hasSynced = true;
  }

  private body(): RememberBody {
    const rooms = [...this.storedRooms.read()]
      .sort((one, other) => Number(one.closed) - Number(other.closed) || other.openedAt - one.openedAt)
      .sort((one, other) => Number(isClassCode(other.code)) - Number(isClassCode(one.code)))
      .slice(0, MOST_BACKED_ROOMS)
      .map(({ code, token, openedAt, closed }) => ({ code, token, opened_at: Math.round(openedAt), closed }));
    const inUse = this.storedProfile.read()?.token;
    const profiles = this.allProfiles()
      .slice(0, MOST_BACKED_PROFILES)
      .map(({ token, recovery_code, noted }) => ({ token, recovery_code, noted, in_use: token === inUse }));
    return { keep: { profiles, rooms, pupil: this.storedPupil.read() }, forget: this.storedForgotten.read() };
  }

  private takeMissing({ profiles, rooms, pupil }: RememberAnswer): void {
    const known = new Set([
      ...this.storedForgotten.read(),
      ...this.allProfiles().map(keyOf),
      ...this.storedRooms.read().map(({ code }) => code),
    ]);
    const missingProfiles = profiles.filter((profile) => !known.has(keyOf(profile)));
    for (const { in_use, ...profile } of missingProfiles) {
      if (in_use && !this.storedProfile.read()) {
        this.storedProfile.write(profile);
      } else {
        this.storedAside.write([...this.storedAside.read(), profile]);
      }
    }
    const missingRooms = rooms.filter(({ code }) => !known.has(code));
    for (const { opened_at, ...room } of missingRooms) {
      this.storedRooms.write([...this.storedRooms.read(), { ...room, openedAt: opened_at }]);
    }
    const missesPupil = pupil && !known.has(PUPIL_KEY) && !this.storedPupil.read();
    if (missesPupil) {
      this.storedPupil.write(pupil);
    }
    if (missesPupil || missingProfiles.length + missingRooms.length > 0) {
      this.notify();
    }
  }
}

/** The start of the profile's id, which stays the same when its token is renewed. */
function keyOf({ token }: HeldProfile): string {
  return token.replace(/^p1\./, "").slice(0, 8);
}

export const tokens = new TokenStore((body) => request("post", "/api/remembered", { body }));
