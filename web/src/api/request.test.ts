import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { anyone } from "./endpoints";

const problem = (status: number, code: string) =>
  new Response(JSON.stringify({ status, code, detail: code, cells: [] }), {
    status,
    headers: { "Content-Type": "application/problem+json" },
  });

/** A server that gives these answers in turn, and then none. Returns the keys that it was sent. */
function serve(...answers: Response[]): (string | null)[] {
  const keys: (string | null)[] = [];
  vi.stubGlobal("fetch", async ({ headers }: Request) => {
    keys.push(headers.get("Idempotency-Key"));
    return answers.shift() ?? Promise.reject(new TypeError("Failed to fetch"));
  });
  return keys;
}

async function join(): Promise<unknown> {
  const outcome = anyone.join("BCDFGH", "Sam").catch((failure) => failure);
  await vi.runAllTimersAsync();
  return outcome;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.unstubAllGlobals());

it("repeats a request through an outage, with one key", async () => {
  const keys = serve(
    problem(503, "unavailable"),
    new Response("<h1>Bad gateway</h1>", { status: 502 }),
    new Response("<h1>Sign in to the school's network</h1>"),
    new Response(""),
    new Response("7"),
  );
  expect(await join()).toBe(7);
  expect(keys).toEqual(Array(5).fill(keys[0]));
  expect(keys[0]).toMatch(/^[0-9a-f]{32}$/);
});

it("takes no for an answer", async () => {
  const keys = serve(problem(409, "room_full"));
  expect(await join()).toMatchObject({ code: "room_full" });
  expect(keys).toHaveLength(1);
});

it("keeps the key after giving up, in case the first try did get through", async () => {
  const unanswered = serve();
  expect(await join()).toMatchObject({ code: "unavailable" });
  const answered = serve(new Response("1"));
  await join();
  expect(answered).toEqual([unanswered[0]]);
});

it("gives a second Sam a key of their own", async () => {
  const keys = serve(new Response("1"), new Response("2"));
  await join();
  await join();
  expect(new Set(keys).size).toBe(2);
});
