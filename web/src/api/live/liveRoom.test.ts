import { expect, it, vi } from "vitest";
import { Failure } from "../failure";
import type { RoomView, TableView } from "../types";
import type { LinkListener } from "./connection";
import { LiveRoom } from "./liveRoom";

const links = vi.hoisted((): { listener: LinkListener; allTables: boolean; stopped: boolean }[] => []);

vi.mock("./connection", () => ({
  Link: class {
    stopped = false;

    constructor(
      _pass: unknown,
      readonly listener: LinkListener,
      readonly allTables: boolean,
    ) {
      links.push(this);
    }

    slowDown() {}

    stop() {
      this.stopped = true;
    }
  },
}));

function connected(): LiveRoom {
  links.length = 0;
  const live = new LiveRoom({ code: "BCDFGH", token: "token" });
  live.connect();
  return live;
}

it("keeps a table that arrives before the room names it", () => {
  const live = connected();
  const table = { id: "BCDFGH-1-1", version: 1 } as TableView;
  links[0]?.listener.heard({ type: "table", since: null, kept_moves: 0, table });
  links[0]?.listener.heard({ type: "room", room: { version: 4, status: "playing" } as RoomView });
  expect(live.tables.value).toEqual({ [table.id]: table });
});

it("dials again to follow every table, but not once it has hung up", () => {
  const live = connected();
  live.followAllTables(true);
  live.disconnect();
  live.followAllTables(false);
  expect(links).toMatchObject([
    { allTables: false, stopped: true },
    { allTables: true, stopped: true },
  ]);
});

it("follows a closed room until it is deleted, and then keeps its last screen", () => {
  const live = connected();
  links[0]?.listener.heard({ type: "room", room: { version: 4, status: "closed" } as RoomView });
  links[0]?.listener.failed(Failure.unreachable());
  expect([links[0]?.stopped, live.offline.value]).toEqual([false, false]);
  links[0]?.listener.heard({ type: "goodbye", status: 401, code: "bad_token", detail: "" });
  expect([links[0]?.stopped, live.shutOut.value]).toEqual([true, undefined]);
});
