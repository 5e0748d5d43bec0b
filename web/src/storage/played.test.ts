import { expect, it, vi } from "vitest";
import { passTo } from "../solo/quickPlay";
import { played } from "./played";
import { seats } from "./seats";

vi.mock("../ui/page/navigation", () => ({ goTo: () => {} }));

function storage(stored = new Map<string, string>()) {
  return { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
}

it("keeps a pupil's own games in the tab, and only until they sign out", () => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", storage(stored));
  vi.stubGlobal("sessionStorage", storage());
  played.note({ code: "RATED", token: "secret" }, { id: "RATED-1-1", variant: "duo", purpose: "rated" }, "ada", true);
  expect(played.find("RATED-1-1")?.token).toBe("secret");
  expect([...stored.values()].join()).not.toContain("secret");
  played.forgetPupils();
  expect(played.all()).toEqual([]);
});

it("leaves the next child no way into a class game once its seat is gone", () => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", storage(stored));
  vi.stubGlobal("sessionStorage", storage());
  const seat = { code: "BCDFGH", token: "secret", playerId: "sam", name: "Sam", joinedAt: Date.now() };
  seats.sit(seat);
  played.note(seat, { id: "BCDFGH-1-1", variant: "duo", purpose: "class" }, seat.playerId);
  played.note({ code: "QUICK", token: "own" }, { id: "QUICK-1-1", variant: "duo", purpose: "quick" });
  expect([passTo("BCDFGH"), passTo("QUICK")?.token]).toEqual([undefined, "own"]);

  seats.follow({ code: seat.code, status: "closed", names_erased: false, erased_players: [], players: [], you: null });
  expect(played.find("BCDFGH-1-1")?.token).toBe("secret");
  vi.stubGlobal("sessionStorage", storage());
  expect(played.all().map(({ tableId }) => tableId)).toEqual(["QUICK-1-1"]);
  expect([...stored.values()].join()).not.toContain("secret");
});
