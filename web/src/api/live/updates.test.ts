import { describe, expect, it } from "vitest";
import type { TableUpdate, TableView } from "../types";
import { applyUpdate, newer, tablesBehind } from "./updates";

const movesOn = (cells: string[]) => cells.map((cell) => ({ colour: 1, cells: [cell] }));
const table = (version: number, ...cells: string[]) => ({ id: "t", version, moves: movesOn(cells) }) as TableView;

function update(since: number | null, kept_moves: number, view: TableView): TableUpdate {
  return { type: "table", since, kept_moves, table: view };
}

describe("a table update", () => {
  it("adds its moves to the ones that are held", () => {
    expect(applyUpdate(table(2, "a1"), update(2, 1, table(3, "b2")))).toEqual(table(3, "a1", "b2"));
  });

  it("doesn't repeat a move that an HTTP answer already brought", () => {
    expect(applyUpdate(table(3, "a1", "b2"), update(2, 1, table(4, "b2", "c3")))).toEqual(table(4, "a1", "b2", "c3"));
  });

  it("is ignored when it comes twice or late", () => {
    const held = table(3, "a1", "b2");
    expect(applyUpdate(held, update(2, 1, table(3, "b2")))).toBe(held);
    expect(applyUpdate(held, update(null, 0, table(2, "a1")))).toBe(held);
  });

  it("shows a gap when the one before it was lost", () => {
    expect(applyUpdate(table(2, "a1"), update(3, 2, table(4, "c3")))).toBe("gap");
    expect(applyUpdate(undefined, update(1, 0, table(2, "a1")))).toBe("gap");
  });

  it("replaces every move after an undo", () => {
    expect(applyUpdate(table(3, "a1", "b2"), update(3, 0, table(4, "a1")))).toEqual(table(4, "a1"));
    expect(applyUpdate(table(2, "a1"), update(2, 0, table(3)))).toEqual(table(3));
  });

  it("drops a move that an HTTP answer brought and the teacher then undid", () => {
    expect(applyUpdate(table(3, "a1", "b2"), update(2, 0, table(5, "a1", "c3")))).toEqual(table(5, "a1", "c3"));
  });

  it("needs nothing before it when it is whole", () => {
    expect(applyUpdate(table(1), update(null, 0, table(9, "a1")))).toEqual(table(9, "a1"));
  });
});

it("keeps the newer of two views, whichever came last", () => {
  expect(newer({ version: 5 }, { version: 4 })).toEqual({ version: 5 });
  expect(newer({ version: 4 }, { version: 5 })).toEqual({ version: 5 });
});

it("learns from a heartbeat which tables are behind or missing", () => {
  const held = { level: { version: 4 }, behind: { version: 2 }, ahead: { version: 9 } };
  const tables = { level: 4, behind: 3, ahead: 8, missing: 1 };
  expect(tablesBehind(held, { type: "heartbeat", now: "", room: 1, tables })).toEqual(["behind", "missing"]);
});
