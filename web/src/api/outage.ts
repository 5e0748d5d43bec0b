/** Finds out when an outage has ended, so that its message doesn't outlive it. */

import { type Signal, signal } from "@preact/signals";
import type { Failure } from "./failure";
import { answersOk } from "./request";

/** The least time for which an outage's message is shown, so that it can be read. */
const SHOWN_FOR_MS = 4000;
const PROBE_EVERY_MS = 2000;

const ended = new WeakMap<Failure, Signal<boolean>>();
const probes = new Map<string, Promise<void>>();

/** The failure, unless it was an outage that has since ended. A component that calls this is drawn again then. */
export function unlessOver(failure: Failure | undefined): Failure | undefined {
  if (!failure?.isOutage) {
    return failure;
  }
  if (!ended.has(failure)) {
    const isOver = signal(false);
    ended.set(failure, isOver);
    outageEnded(failure).then(() => {
      isOver.value = true;
    });
  }
  return ended.get(failure)?.value ? undefined : failure;
}

/** Resolves when the server answers again or, if it had answered that a service was down, when all are ready. */
export async function outageEnded(failure: Failure): Promise<void> {
  await sleep(SHOWN_FOR_MS);
  const path = failure.answered ? "/readyz" : "/healthz";
  if (!probes.has(path)) {
    probes.set(path, probe(path));
  }
  await probes.get(path);
}

async function probe(path: "/readyz" | "/healthz"): Promise<void> {
  while (!(await answersOk(path))) {
    await sleep(PROBE_EVERY_MS);
  }
  probes.delete(path);
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
