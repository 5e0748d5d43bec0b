import { expect, it, vi } from "vitest";
import { Failure } from "../failure";
import type { RoomView, TableView } from "../types";
import type { ConnectionListener } from "./connection";
import { LiveRoom } from "./liveRoom";

const connections = vi.hoisted((): { listener: ConnectionListener; allTables: boolean; stopped: boolean }[] => []);

vi.mock("./connection", () => ({
  LiveConnection: class {
    stopped = false;

    constructor(
      _pass: unknown,
      readonly listener: ConnectionListener,
      readonly allTables: boolean,
    ) {
      connections.push(this);
    }

    slowDown() {}

    stop() {
      this.stopped = true;
    }
  },
}));

function connected(): LiveRoom {
  connections.length = 0;
  const live = new LiveRoom({ code: "BCDFGH", token: "token" });
  live.connect();
  return live;
}

it("keeps a table that arrives before the room names it", () => {
  const live = connected();
  const table = { id: "BCDFGH-1-1", version: 1 } as TableView;
  connections[0]?.listener.onMessage({ type: "table", since: null, kept_moves: 0, table });
  connections[0]?.listener.onMessage({ type: "room", room: { version: 4, status: "playing" } as RoomView });
  expect(live.tables.value).toEqual({ [table.id]: table });
});

it("reconnects to follow every table, but not after it has disconnected", () => {
  const live = connected();
  live.followAllTables(true);
  live.disconnect();
  live.followAllTables(false);
  expect(connections).toMatchObject([
    { allTables: false, stopped: true },
    { allTables: true, stopped: true },
  ]);
});

it("follows a closed room until it is deleted, and then keeps its last screen", () => {
  const live = connected();
  connections[0]?.listener.onMessage({ type: "room", room: { version: 4, status: "closed" } as RoomView });
  connections[0]?.listener.onFailure(Failure.unreachable());
  expect([connections[0]?.stopped, live.offline.value]).toEqual([false, false]);
  connections[0]?.listener.onMessage({ type: "goodbye", status: 401, code: "bad_token", detail: "" });
  expect([connections[0]?.stopped, live.shutOut.value]).toEqual([true, undefined]);
});
