/** What each release left in browsers must still open. The keys and shapes here are theirs, so never change them. */

import { expect, it, vi } from "vitest";
import { giantGame, storedLineup, storedLowered, storedTeams } from "./giant/storage";
import { storedPractice } from "./practice/storage";
import { played } from "./storage/played";
import { seats } from "./storage/seats";
import { tokens } from "./storage/tokens";
import { drafts } from "./study/game/drafts";
import { storedLayout } from "./teacher/wall/layout";

const at = Date.now();
const pass = { code: "BCDFGH", token: "secret" };
const seat = { ...pass, playerId: "sam", name: "Sam", joinedAt: at, knock: 7 };
const room = { ...pass, openedAt: at, closed: false };
const profile = { token: "p1.secret", recovery_code: "ABCD-EFGH", noted: true };
const game = { ...pass, tableId: "BCDFGH-1-1", variant: "duo", purpose: "quick", at, finished: false };
const practice = { choice: { variant: "duo", level: 2 }, game: { ...pass, playerId: "me", tableId: "BCDFGH-1-1" } };
const lineup = { variant: "trigon", seats: Array(4).fill({ kind: "computer", level: 3 }), turn_seconds: 30 };
const giant = { ...pass, teams: ["Owls", ""] };
const root = { parent: null, added: [], removed: [], to_play: null, move: null, properties: { C: ["A note"] } };
const nodes = [root, { ...root, parent: 0, move: { colour: 0, cells: ["e10"] } }];
const draft = { id: "1-2", revision: "3-4", title: "", unsaved: true, at, game: { variant: "duo", names: [], nodes } };

function store(key: string, value: unknown): void {
  const area = { getItem: (name: string) => (name === `kittycorner.v1.${key}` ? JSON.stringify(value) : null) };
  vi.stubGlobal("localStorage", area);
  vi.stubGlobal("sessionStorage", area);
}

it.each<[string, unknown, () => unknown]>([
  ["seats", [seat], () => seats.inRoom(pass.code)],
  ["seat", { ...seat, name: "" }, () => seats.ofThisTab(pass.code)],
  ["rooms", [room], () => tokens.rooms()],
  ["profile", profile, () => tokens.profile()],
  ["played", [game], () => played.all()],
  ["practice", practice, () => storedPractice.read()],
  ["giant.lineup", lineup, () => storedLineup.read()],
  ["giant.game", giant, () => giantGame(pass.code)],
  ["study.1-2", draft, () => drafts.find("1-2")],
])("opens 0.1.0's %s", (key, value, read) => {
  store(key, value);
  expect(read()).toEqual(value);
});

const clubSeat = { ...pass, playerId: "sam", name: "Sam", joinedAt: 0, keptUntil: at + 60_000 };
const timedLineup = { ...lineup, turn_seconds: null, clock: { seconds: 300, increment: 5 } };

it.each<[string, unknown, () => unknown]>([
  ["seats", [clubSeat], () => seats.inRoom(pass.code)],
  ["seat", { ...seat, name: "", byCard: true }, () => seats.ofThisTab(pass.code)],
  ["profile", { ...profile, usedAt: at }, () => tokens.profile()],
  ["profile.aside", [profile], () => tokens.profilesAside()],
  ["pupil", "u1.secret", () => tokens.pupil()],
  ["played.pupil", [{ ...game, purpose: "rated", byCard: true }], () => played.all()],
  ["giant.lineup", timedLineup, () => storedLineup.read()],
  ["giant.games", [giant], () => [giantGame(pass.code)]],
  ["giant.teams", giant.teams, () => storedTeams.read()],
  ["giant.lowered", true, () => storedLowered.read()],
  ["wall", "grid", () => storedLayout.read()],
])("opens 0.2.0's %s", (key, value, read) => {
  store(key, value);
  expect(read()).toEqual(value);
});

it.each<[string, unknown, () => Promise<{ value: unknown }>]>([
  [
    "choices",
    { ownCornerNearest: true, blinking: false, sounds: true, letterKeys: false },
    async () => (await import("./table/tools/choices")).choices,
  ],
  [
    "studyLabels",
    { numbers: true, coordinates: true },
    async () => (await import("./study/board/labelChoices")).labelChoices,
  ],
  ["printedScores", true, async () => (await import("./podium/PrintedSwitch")).asPrinted],
])("opens 0.2.0's %s as the page loads", async (key, value, load) => {
  store(key, value);
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.resetModules();
  expect((await load()).value).toEqual(value);
});

it("loses only a list's damaged items", () => {
  store("rooms", [null, 7, [], { code: "ZZZZZZ" }, { ...room, code: 1 }, room]);
  expect(tokens.rooms()).toEqual([room]);
});

it.each([null, 7, "text", true, {}, { ...lineup, seats: [1] }])("reads the damaged value %j as empty", (damaged) => {
  store("rooms", damaged);
  expect(tokens.rooms()).toEqual([]);
  store("giant.lineup", damaged);
  expect(storedLineup.read().variant).toBe("classic");
});
