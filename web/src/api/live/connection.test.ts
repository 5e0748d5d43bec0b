import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { LiveConnection } from "./connection";

const HEARTBEAT = JSON.stringify({ type: "heartbeat", now: "2030-01-01T00:00:00Z", room: 1, tables: {} });

let sockets: QuietSocket[];
let polls: number;
let page: EventTarget;
let connection: LiveConnection;

/** It neither opens nor closes unless the test says so, like one that a proxy has swallowed. */
class QuietSocket {
  onmessage: ((event: { data: string }) => void) | null = null;
  close = vi.fn();

  constructor() {
    sockets.push(this);
  }

  beat() {
    this.onmessage?.({ data: HEARTBEAT });
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  polls = 0;
  page = new EventTarget();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  vi.stubGlobal("WebSocket", QuietSocket);
  vi.stubGlobal("fetch", async () => {
    polls++;
    return new Response(HEARTBEAT);
  });
  connection = new LiveConnection({ code: "BCDFGH", token: "token" }, { onMessage() {}, onFailure() {} });
});

afterEach(() => {
  connection.stop();
  vi.unstubAllGlobals();
});

it("never polls while the socket beats", async () => {
  for (let beats = 0; beats < 10; beats++) {
    sockets[0]?.beat();
    await vi.advanceTimersByTimeAsync(5000);
  }
  expect([polls, sockets.length]).toEqual([0, 1]);
});

it("polls while a socket hangs, and stops once a later one works", async () => {
  await vi.advanceTimersByTimeAsync(14_000);
  expect(polls).toBeGreaterThan(10);
  sockets[1]?.beat();
  polls = 0;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(polls).toBe(0);
});

it("gives up on a socket that has gone silent", async () => {
  sockets[0]?.beat();
  await vi.advanceTimersByTimeAsync(14_000);
  expect(sockets[0]?.close).toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
});

it("reconnects at once on waking from sleep, but not on a mere change of tab", () => {
  sockets[0]?.beat();
  page.dispatchEvent(new Event("visibilitychange"));
  expect(sockets).toHaveLength(1);
  vi.setSystemTime(Date.now() + 60_000);
  page.dispatchEvent(new Event("visibilitychange"));
  expect(sockets).toHaveLength(2);
});

it("does nothing more once it is stopped", async () => {
  connection.stop();
  page.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([polls, sockets.length]).toEqual([0, 1]);
});
