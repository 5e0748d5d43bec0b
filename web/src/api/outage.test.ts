import { afterEach, expect, it, vi } from "vitest";
import { Failure } from "./failure";
import { unlessOver } from "./outage";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([
  ["/healthz", Failure.unreachable()],
  ["/readyz", new Failure({ status: 503, code: "unavailable", detail: "The lobby is down." })],
])("keeps an outage's message until %s answers, and a refusal's for good", async (probed, outage) => {
  vi.useFakeTimers();
  let over = false;
  vi.stubGlobal(
    "fetch",
    async ({ url }: Request) => new Response("ok", { status: over || !url.endsWith(probed) ? 200 : 503 }),
  );
  const refusal = new Failure({ status: 409, code: "room_full", detail: "" });
  const shown = () => [outage, refusal].map(unlessOver);
  shown();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(shown()).toEqual([outage, refusal]);
  over = true;
  await vi.advanceTimersByTimeAsync(2000);
  expect(shown()).toEqual([undefined, refusal]);
});
