import { expect, it } from "vitest";
import { type Seat, SeatMemory } from "./seats";
import { Slot } from "./slot";

const DAY_MS = 24 * 60 * 60 * 1000;

function storage(stored = new Map<string, string>()) {
  const area = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  return () => area;
}

function blocked(): never {
  throw new DOMException("Storage is off", "SecurityError");
}

function tabOf(browser: ReturnType<typeof storage>, tab = storage()) {
  return new SeatMemory(
    new Slot<Seat[]>(browser, "seats", [], [seat("")]),
    new Slot<Seat | null>(tab, "seat", null, seat("")),
  );
}

function seat(name: string, daysAgo = 0, code = "BCDFGH"): Seat {
  return { code, name, playerId: name, token: `${name}'s`, joinedAt: Date.now() - daysAgo * DAY_MS };
}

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
  tab.stopOffering(seat("Sam"));
  expect(tab.inRoom("BCDFGH")).toEqual([]);
  expect(tab.ofThisTab("BCDFGH")?.name).toBe("Sam");
});

it("offers a claimed seat once, whatever the tab that lost it does", () => {
  const tab = tabOf(storage());
  const claim = { ...seat("Sam"), token: "new", playerId: "", knock: 1234 };
  tab.sit(seat("Sam"));
  tab.sit(claim);
  tab.sit({ ...claim, playerId: "Sam", knock: undefined });
  expect(tab.inRoom("BCDFGH").map(({ token }) => token)).toEqual(["new"]);
  tab.stopOffering(seat("Sam"));
  expect(tab.inRoom("BCDFGH").map(({ token }) => token)).toEqual(["new"]);
});

it("erases old names when the next child sits down", () => {
  const stored = new Map<string, string>();
  tabOf(storage(stored)).sit(seat("Sam", 16));
  tabOf(storage(stored)).sit(seat("Ada"));
  expect(stored.get("seats")).not.toContain("Sam");
});

it("still seats a child when storage is blocked or holds nonsense", () => {
  for (const tab of [tabOf(blocked, blocked), tabOf(storage(new Map([["seats", "{oops"]])))]) {
    tab.sit(seat("Sam"));
    expect(tab.ofThisTab("BCDFGH")?.name).toBe("Sam");
    expect(names(tab.inRoom("BCDFGH"))).toEqual(["Sam"]);
  }
});
