import { expect, it } from "vitest";
import { type Draft, Drafts } from "./drafts";
import { emptyGame } from "./tree";

function browserWithRoomFor(room: number): Drafts {
  const items = new Map<string, string>();
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (!items.has(key) && items.size === room) {
        throw new Error("full");
      }
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
    key: (index: number) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
  return new Drafts(() => storage);
}

const game = (title: string, unsaved = true) => ({ title, unsaved, game: emptyGame("duo") });
const titles = (drafts: Drafts) =>
  drafts
    .all()
    .map(({ title }) => title)
    .sort();

it("keeps both tabs' edits of one game", () => {
  const drafts = browserWithRoomFor(9);
  const shared = drafts.keep(game("as opened"));
  drafts.keep(game("first tab, again"), drafts.keep(game("first tab"), shared));
  drafts.keep(game("second tab"), shared);
  expect(titles(drafts)).toEqual(["first tab, again", "second tab"]);
});

it("removes a game only as it was last seen", () => {
  const drafts = browserWithRoomFor(9);
  const listed = drafts.keep(game("as opened", false)) as Draft;
  const edited = drafts.keep(game("edited in another tab"), listed) as Draft;
  expect(drafts.forget(listed)).toBe(false);
  expect(titles(drafts)).toEqual(["edited in another tab"]);
  expect(drafts.forget(edited)).toBe(true);
  expect(titles(drafts)).toEqual([]);
});

it("passes over a damaged game, and lists the rest", () => {
  const drafts = browserWithRoomFor(9);
  const [root] = emptyGame("duo").nodes;
  for (const nodes of [[], [null], [root, root], [{ ...root, parent: 0 }], [{ ...root, move: 7 }]]) {
    drafts.keep({ ...game("damaged"), game: { ...emptyGame("duo"), nodes: nodes as never } });
  }
  drafts.keep(game("whole"));
  expect(titles(drafts)).toEqual(["whole"]);
});

it("makes room by dropping saved games, and refuses rather than drop an edit", () => {
  const drafts = browserWithRoomFor(2);
  drafts.keep(game("saved", false));
  drafts.keep(game("one"));
  drafts.keep(game("two"));
  expect(drafts.keep(game("three"))).toBeUndefined();
  expect(titles(drafts)).toEqual(["one", "two"]);
});
