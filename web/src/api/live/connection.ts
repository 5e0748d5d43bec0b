/** Keeps messages coming: by socket when one works, and by short polls whenever none does. */

import { member, type Pass } from "../endpoints";
import { Failure } from "../failure";
import type { LiveMessage } from "../types";
import { openSocket } from "./socket";

const POLL_EVERY_MS = 1000;
const SLOW_POLL_EVERY_MS = 4000;
const SOCKET_HEAD_START_MS = 1500;
const FIRST_REDIAL_MS = 1000;
const SLOWEST_REDIAL_MS = 30_000;
/** Longer than the time between heartbeats: a socket this quiet has probably slept. */
const DOZED_MS = 6000;
const WAKING_EVENTS = ["online", "offline", "pageshow", "visibilitychange"];

export interface LinkListener {
  heard(message: LiveMessage): void;
  failed(failure: Failure): void;
}

export class Link {
  private hangUp = () => {};
  private socketWorks = false;
  private lastHeard = Date.now();
  private redialMs = FIRST_REDIAL_MS;
  private redialTimer = 0;
  private pollTimer = 0;
  private pollEveryMs = POLL_EVERY_MS;
  private polling = false;
  private stopped = false;

  constructor(
    private readonly pass: Pass,
    private readonly listener: LinkListener,
    private readonly allTables = false,
  ) {
    this.dial();
    this.pollIn(SOCKET_HEAD_START_MS);
    for (const name of WAKING_EVENTS) {
      addEventListener(name, this.wake);
    }
  }

  slowDown(): void {
    this.pollEveryMs = SLOW_POLL_EVERY_MS;
  }

  stop(): void {
    this.stopped = true;
    this.hangUp();
    clearTimeout(this.redialTimer);
    clearTimeout(this.pollTimer);
    for (const name of WAKING_EVENTS) {
      removeEventListener(name, this.wake);
    }
  }

  private readonly wake = (event: Event) => {
    const networkChanged = event.type === "online" || event.type === "offline";
    if (networkChanged || Date.now() - this.lastHeard > DOZED_MS) {
      this.dial();
      this.pollIn(0);
    }
  };

  private dial(): void {
    this.hangUp();
    clearTimeout(this.redialTimer);
    this.socketWorks = false;
    const hello = { token: this.pass.token, all_tables: this.allTables };
    this.hangUp = openSocket(hello, { heard: (message) => this.hear(message), lost: () => this.lose() });
  }

  private hear(message: LiveMessage): void {
    if (message.type !== "goodbye") {
      this.socketWorks = true;
      this.lastHeard = Date.now();
      this.redialMs = FIRST_REDIAL_MS;
    }
    this.listener.heard(message);
  }

  private lose(): void {
    this.socketWorks = false;
    this.pollIn(0);
    // Spread out, so that a whole school doesn't redial in the same instant.
    this.redialTimer = window.setTimeout(() => this.dial(), this.redialMs * (0.5 + Math.random()));
    this.redialMs = Math.min(2 * this.redialMs, SLOWEST_REDIAL_MS);
  }

  private pollIn(milliseconds: number): void {
    clearTimeout(this.pollTimer);
    this.pollTimer = window.setTimeout(() => this.poll(), milliseconds);
  }

  private get needsPolls(): boolean {
    return !this.socketWorks && !this.stopped;
  }

  private async poll(): Promise<void> {
    if (!this.needsPolls || this.polling) {
      return;
    }
    this.polling = true;
    const answer = await member.heartbeat(this.pass, this.allTables).catch(Failure.from);
    this.polling = false;
    if (!this.needsPolls) {
      return;
    }
    this.pollIn(this.pollEveryMs);
    if (answer instanceof Failure) {
      this.listener.failed(answer);
    } else {
      this.listener.heard(answer);
    }
  }
}
