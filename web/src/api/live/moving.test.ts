import { effect } from "@preact/signals";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import type { MoveMessage, TableView } from "../types";
import { LiveRoom } from "./liveRoom";

const ID = "BCDFGH-1-1";

let socket: FakeSocket;
let requests: Request[];
let stored: number;
let live: LiveRoom;
let shown: [board: number | undefined, placements: number | undefined, of: string | undefined][];

class FakeSocket {
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;
  sent: MoveMessage[] = [];

  constructor() {
    socket = this;
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {}

  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

const table = (version: number) => ({ id: ID, version, turn: version, moves: [] }) as unknown as TableView;

function update(version: number, since: number | null, withPlacements = true) {
  const placements = withPlacements ? { version, touch_points: [`of ${version}`] } : undefined;
  return { type: "table", since, kept_moves: 0, table: table(version), placements };
}

beforeEach(() => {
  vi.useFakeTimers();
  requests = [];
  shown = [];
  stored = 2;
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", async (request: Request) => {
    requests.push(request);
    const heartbeat = { type: "heartbeat", now: "2030-01-01T00:00:00Z", room: 0, tables: {} };
    const answers = { moves: table(stored), update: update(stored, null), heartbeat };
    return Response.json(answers[request.url.split("/").pop() as keyof typeof answers]);
  });
  live = new LiveRoom({ code: "BCDFGH", token: "token" });
  live.connect();
  socket.say(update(1, null));
  effect(() => {
    const placements = live.placements.value[ID];
    shown.push([live.tables.value[ID]?.version, placements?.version, placements?.touch_points[0]]);
  });
});

afterEach(() => {
  live.disconnect();
  vi.unstubAllGlobals();
});

const FIRST_THEN_SECOND = [
  [1, 1, "of 1"],
  [2, 2, "of 2"],
];

it("makes no request for a move, even if the answer outruns its update", async () => {
  const moving = live.move(table(1), ["a1"]);
  socket.say({ type: "answer", key: socket.sent[0]?.key, version: 2 });
  await vi.advanceTimersByTimeAsync(100);
  socket.say(update(2, 1));
  await moving;
  expect([requests, shown]).toEqual([[], FIRST_THEN_SECOND]);
});

it("reports a refusal, and doesn't try again", async () => {
  const moving = live.move(table(1), ["a1"]);
  socket.say({ type: "answer", key: socket.sent[0]?.key, problem: { status: 422, code: "occupied", cells: ["a1"] } });
  await expect(moving).rejects.toMatchObject({ code: "occupied", cells: ["a1"] });
  expect(requests).toEqual([]);
});

it.each(["closes", "goes silent"])("sends a move again with its key if the socket %s", async (how) => {
  const [first, moving] = [socket, live.move(table(1), ["a1"])];
  if (how === "closes") {
    first.onclose?.();
  }
  await vi.advanceTimersByTimeAsync(4000);
  await moving;
  const posts = requests.filter(({ method }) => method === "POST");
  expect(posts.map(({ headers }) => headers.get("Idempotency-Key"))).toEqual([first.sent[0]?.key]);
  expect(shown).toEqual(FIRST_THEN_SECOND);
});

it("shows a table that a request answered with only once its placements have come", async () => {
  socket.onclose?.();
  await live.takeTable(table(2));
  expect(shown).toEqual(FIRST_THEN_SECOND);
});

it("keeps placements that an update leaves out, but only if they are those that it builds on", async () => {
  socket.say(update(2, 1, false));
  socket.say(update(3, null));
  stored = 4;
  socket.say(update(4, 2, false));
  await vi.advanceTimersByTimeAsync(0);
  expect(shown.slice(1)).toEqual([
    [2, 2, "of 1"],
    [3, 3, "of 3"],
    [4, 4, "of 4"],
  ]);
});
