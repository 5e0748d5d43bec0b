import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Failure } from "../api/failure";
import type { RememberAnswer, RememberBody } from "../api/types";
import { TokenStore } from "./tokens";

const profile = (id: string) => ({ token: `p1.${id.repeat(32)}.signature`, recovery_code: id, noted: false });
const ROOM = { code: "BCDFGH", token: "teacher's", openedAt: 1, closed: false };

let stored: Map<string, string>;
let cookies: Omit<RememberAnswer, "more">;
let reachable: boolean;

async function server({ keep, forget }: RememberBody): Promise<RememberAnswer> {
  if (!reachable) {
    throw Failure.unreachable();
  }
  const known = JSON.stringify([keep, forget]);
  cookies = {
    profiles: [...keep.profiles, ...cookies.profiles.filter(({ token }) => !known.includes(token.slice(3, 11)))],
    rooms: [...keep.rooms, ...cookies.rooms.filter(({ code }) => !known.includes(code))],
    pupil: keep.pupil ?? (forget.includes("pupil") ? null : cookies.pupil),
  };
  return { ...cookies, more: false };
}

async function visit(): Promise<TokenStore> {
  const page = new TokenStore(server);
  await page.restored();
  return page;
}

beforeEach(() => {
  vi.useFakeTimers();
  [stored, cookies, reachable] = [new Map(), { profiles: [], rooms: [], pupil: null }, true];
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("gets every token back after local storage is erased, and knows which profile was in use", async () => {
  const first = await visit();
  first.holdProfiles(profile("A"), [profile("B")]);
  first.holdRoom(ROOM);
  await first.sync();
  stored.clear();
  const later = await visit();
  expect([later.profile(), later.profilesAside(), later.rooms()]).toEqual([profile("A"), [profile("B")], [ROOM]]);
});

it("clears the cookies of what was forgotten in an outage, and doesn't bring it back", async () => {
  const first = await visit();
  first.holdProfiles(profile("A"));
  first.holdRoom(ROOM);
  await first.sync();
  reachable = false;
  first.holdProfiles(null);
  first.forgetRooms([ROOM.code]);
  await expect(first.sync()).rejects.toThrow();
  expect(cookies.rooms).toHaveLength(1);

  reachable = true;
  const later = await visit();
  expect([later.profile(), later.rooms(), cookies]).toEqual([null, [], { profiles: [], rooms: [], pupil: null }]);
});

it("keeps a pupil on their own device through erased storage, until they sign out", async () => {
  const first = await visit();
  first.holdPupil("Ada's");
  await first.sync();
  stored.clear();
  const later = await visit();
  expect(later.pupil()).toBe("Ada's");
  later.holdPupil(null);
  await later.sync();
  stored.clear();
  expect((await visit()).pupil()).toBeNull();
});

it("remembers when each profile was last used", async () => {
  (await visit()).holdProfiles(null, [{ ...profile("A"), usedAt: 7 }]);
  expect((await visit()).profilesAside()).toEqual([{ ...profile("A"), usedAt: 7 }]);
});

it("can't conclude in an outage that there is no profile", async () => {
  reachable = false;
  await expect(visit()).rejects.toThrow();
});
