import * as v from "valibot";
import { expect, it, vi } from "vitest";
import { Failure } from "../api/failure";
import { type Seat, SeatSchema, SeatStore } from "./seats";
import { listOf, StoredValue } from "./storedValue";

const DAY_MS = 24 * 60 * 60 * 1000;

function storage(stored = new Map<string, string>()) {
  const area = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  return () => area;
}

function blocked(): never {
  throw new DOMException("Storage is off", "SecurityError");
}

function tabOf(browser: ReturnType<typeof storage>, tab = storage()) {
  return new SeatStore(
    new StoredValue(browser, "seats", listOf(SeatSchema), []),
    new StoredValue(tab, "seat", v.nullable(SeatSchema), null),
  );
}

function seat(name: string, daysAgo = 0, code = "BCDFGH"): Seat {
  return { code, name, playerId: name, token: `${name}'s`, joinedAt: Date.now() - daysAgo * DAY_MS };
}

const refusal = (code: string, status = 401) => new Failure({ status, code, detail: "" });
const ROOM = {
  code: "BCDFGH",
  status: "playing" as const,
  names_erased: false,
  erased_players: [],
  players: [],
  you: null,
};
const names = (seats: Seat[]) => seats.map(({ name }) => name);

it("keeps each tab in its own seat, and offers a new tab all of that room's", () => {
  const browser = storage();
  const [first, second, fresh] = [tabOf(browser), tabOf(browser), tabOf(browser)];
  first.sit(seat("Sam", 1));
  second.sit(seat("Ada"));
  tabOf(browser).sit(seat("Elsewhere", 0, "ZZZZZZ"));
  expect([first, second, fresh].map((tab) => tab.ofThisTab("BCDFGH")?.name)).toEqual(["Sam", "Ada", undefined]);
  expect(first.ofThisTab("ZZZZZZ")).toBeUndefined();
  expect(names(fresh.inRoom("BCDFGH"))).toEqual(["Sam", "Ada"]);
});

it("offers a renamed seat once", () => {
  const tab = tabOf(storage());
  tab.sit(seat("Sam"));
  tab.sit({ ...seat("Sam"), name: "Sam (2)" });
  expect(names(tab.inRoom("BCDFGH"))).toEqual(["Sam (2)"]);
});

it("stops offering a seat that is gone, though its tab still knows it", () => {
  const tab = tabOf(storage());
  tab.sit(seat("Sam"));
  tab.refused(seat("Sam"), refusal("unavailable", 503));
  tab.refused(seat("Sam"), refusal("not_let_in_yet", 403));
  expect(tab.roomOfThisTab()).toBe("BCDFGH");
  tab.refused(seat("Sam"), refusal("seat_moved"));
  expect([tab.inRoom("BCDFGH"), tab.roomOfThisTab()]).toEqual([[], undefined]);
  expect(tab.ofThisTab("BCDFGH")?.token).toBe("Sam's");
});

it("offers a claimed seat once, whatever the tab that lost it does", () => {
  const tab = tabOf(storage());
  const claim = { ...seat("Sam"), token: "new", playerId: "", knock: 1234 };
  tab.sit(seat("Sam"));
  tab.sit(claim);
  tab.sit({ ...claim, playerId: "Sam", knock: undefined });
  expect(tab.inRoom("BCDFGH").map(({ token }) => token)).toEqual(["new"]);
  tab.refused(seat("Sam"), refusal("seat_moved"));
  expect(tab.inRoom("BCDFGH").map(({ token }) => token)).toEqual(["new"]);
});

it("forgets every name of a room when any tab learns that they were erased, and every seat when it closes", () => {
  const [stored, samsTab] = [new Map<string, string>(), new Map<string, string>()];
  const kept = (name: string, code?: string) => ({
    ...seat(name, 0, code),
    playerId: name[0] ?? "",
    token: name[0] ?? "",
  });
  tabOf(storage(stored), storage(samsTab)).sit(kept("Sam"));
  tabOf(storage(stored)).sit(kept("Eve", "ZZZZZZ"));
  const teacher = tabOf(storage(stored));
  teacher.follow({ ...ROOM, players: [{ id: "S", name: "#1" }] });
  expect(names(teacher.inRoom("BCDFGH"))).toEqual(["Sam"]);
  teacher.follow({ ...ROOM, names_erased: true });
  expect([...stored.values(), ...samsTab.values()].join()).not.toContain("Sam");
  expect(teacher.inRoom("BCDFGH")).toHaveLength(1);
  teacher.follow({ ...ROOM, status: "closed" });
  expect([teacher.inRoom("BCDFGH"), names(teacher.inRoom("ZZZZZZ"))]).toEqual([[], ["Eve"]]);
});

it("forgets the name of one erased child, even where the room doesn't show them", () => {
  const tab = tabOf(storage());
  tab.sit(seat("Sam", 1));
  tab.sit(seat("Ada"));
  tab.follow({ ...ROOM, erased_players: [seat("Sam").playerId] });
  expect(names(tab.inRoom("BCDFGH"))).toEqual(["", "Ada"]);
});

it("keeps a removed child's seat without their name, until they are let back in", () => {
  const tab = tabOf(storage());
  tab.sit(seat("Sam"));
  tab.refused(seat("Sam"), refusal("removed"));
  expect(names(tab.inRoom("BCDFGH"))).toEqual([""]);
  tab.follow({ ...ROOM, you: "Sam", players: [{ id: "Sam", name: "Sam (2)" }] });
  expect(names(tab.inRoom("BCDFGH"))).toEqual(["Sam (2)"]);
});

it("keeps a seat as long as a saved lesson lasts, and erases older names at the next visit", () => {
  const stored = new Map<string, string>();
  tabOf(storage(stored)).sit(seat("Ada", 35));
  tabOf(storage(stored)).sit(seat("Sam", 37));
  tabOf(storage(stored)).dropExpired();
  expect(stored.get("seats")).toContain("Ada");
  expect(stored.get("seats")).not.toContain("Sam");
});

it("keeps a seat in a championship for as long as that waits after each visit", () => {
  vi.useFakeTimers();
  const tab = tabOf(storage());
  tab.sit(seat("Ada"));
  for (const kept of [1, 1, 0]) {
    tab.follow({ ...ROOM, you: "Ada", championship: {} });
    vi.advanceTimersByTime((kept ? 60 : 63) * DAY_MS);
    expect(tab.inRoom("BCDFGH")).toHaveLength(kept);
  }
  vi.useRealTimers();
});

it("still seats a child when storage is blocked or holds nonsense", () => {
  for (const tab of [tabOf(blocked, blocked), tabOf(storage(new Map([["seats", "{oops"]])))]) {
    tab.sit(seat("Sam"));
    expect(tab.ofThisTab("BCDFGH")?.name).toBe("Sam");
    expect(names(tab.inRoom("BCDFGH"))).toEqual(["Sam"]);
  }
});
