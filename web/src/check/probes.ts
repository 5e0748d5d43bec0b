/** Each probe tries one thing that a school's network may block. None has a real token, so none changes anything. */

import { openSocket } from "../api/live/socket";
import { client, problemIn, withTimeout } from "../api/request";
import type { SettingsBody } from "../api/types";

export interface Finding {
  outcome: "passed" | "limited" | "failed" | "untested";
  /** What was measured or refused, in words that need no translation. */
  evidence?: string;
}

const SLOW_MS = 500;
const DELAY_SAMPLES = 5;
const NO_REAL_TOKEN = "connection-test";
// Room codes have no vowels, so no room has this one.
const NO_ROOM = { params: { path: { code: "AAAAAA", one: "a", other: "b" } } };
const COMMANDS: Record<string, Call> = {
  POST: (init) => client.POST("/api/rooms/{code}/rounds", { ...init, ...NO_ROOM, body: { round: 1 } }),
  PATCH: (init) => client.PATCH("/api/rooms/{code}", { ...init, ...NO_ROOM, body: {} as SettingsBody }),
  PUT: (init) => client.PUT("/api/rooms/{code}/apart/{one}/{other}", { ...init, ...NO_ROOM }),
  DELETE: (init) => client.DELETE("/api/rooms/{code}", { ...init, ...NO_ROOM }),
};

type Init = { signal: AbortSignal; cache: "no-store"; parseAs: "text" };
type Call = (init: Init) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

/** One request, with no retry and no cache. The status is 0 if nothing came back. */
async function send(call: Call) {
  const reply = await withTimeout((signal) => call({ signal, cache: "no-store", parseAs: "text" })).catch(() => {});
  return { status: reply?.response.status ?? 0, text: reply?.data, problem: reply && problemIn(reply) };
}

const health = () => send((init) => client.GET("/healthz", init));
const door = (headers = {}) => send((init) => client.GET("/api/door", { ...init, headers }));

export const PROBES = { http, answers, authorization, methods, socket, delay, storage, ready };

async function http(): Promise<Finding> {
  const { status } = await health();
  return status === 200 ? { outcome: "passed" } : { outcome: "failed", evidence: status ? `HTTP ${status}` : "" };
}

async function answers(): Promise<Finding> {
  const [{ text }, { problem }] = await Promise.all([health(), door()]);
  return { outcome: text === "ok" && problem?.code ? "passed" : "failed" };
}

/** The server answers `bad_token` only if the Authorization header reached it. */
async function authorization(): Promise<Finding> {
  const { problem } = await door({ Authorization: `Bearer ${NO_REAL_TOKEN}` });
  return { outcome: problem?.code === "bad_token" ? "passed" : "failed" };
}

/** A method got through if the refusal is the server's own. */
async function methods(): Promise<Finding> {
  const replies = await Promise.all(Object.values(COMMANDS).map(send));
  const refused = Object.keys(COMMANDS).filter((_, index) => replies[index]?.status !== 401);
  return { outcome: refused.length > 0 ? "failed" : "passed", evidence: refused.join(", ") };
}

/** The server answers this hello with a goodbye, which shows that messages pass both ways. */
function socket(): Promise<Finding> {
  return new Promise((resolve) => {
    const { close } = openSocket(
      { token: NO_REAL_TOKEN, all_tables: false, placements: false, room_changes: false },
      {
        onMessage({ type }) {
          close();
          resolve({ outcome: type === "goodbye" ? "passed" : "limited" });
        },
        onLost: () => resolve({ outcome: "limited" }),
      },
    );
  });
}

async function delay(): Promise<Finding> {
  const times: number[] = [];
  while (times.length < DELAY_SAMPLES) {
    const start = performance.now();
    await health();
    times.push(performance.now() - start);
  }
  const median = times.sort((one, other) => one - other)[Math.floor(DELAY_SAMPLES / 2)] ?? 0;
  return { outcome: median > SLOW_MS ? "limited" : "passed", evidence: `${Math.round(median)} ms` };
}

async function storage(): Promise<Finding> {
  try {
    for (const area of [localStorage, sessionStorage]) {
      area.setItem("kittycorner.check", "1");
      area.removeItem("kittycorner.check");
    }
    return { outcome: "passed" };
  } catch {
    return { outcome: "limited" };
  }
}

async function ready(): Promise<Finding> {
  const { status, problem } = await send((init) => client.GET("/readyz", init));
  return status === 200 ? { outcome: "passed" } : { outcome: "failed", evidence: problem?.detail };
}
