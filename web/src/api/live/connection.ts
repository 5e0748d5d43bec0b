/** Keeps messages coming: by socket when one works, and by short polls whenever none does. */

import { member, type Pass } from "../endpoints";
import { Failure } from "../failure";
import type { Answer, LiveMessage, MoveMessage } from "../types";
import { AwaitedMoves } from "./awaitedMoves";
import { type LiveSocket, openSocket } from "./socket";

const POLL_EVERY_MS = 1000;
const SLOW_POLL_EVERY_MS = 4000;
const SOCKET_HEAD_START_MS = 1500;
const FIRST_RECONNECT_MS = 1000;
const SLOWEST_RECONNECT_MS = 30_000;
/** Longer than the time between heartbeats. After such a silence, the device has probably been asleep. */
const STALE_AFTER_MS = 6000;
const WAKING_EVENTS = ["online", "offline", "pageshow", "visibilitychange"];

export type Update = Exclude<LiveMessage, Answer>;

export interface ConnectionListener {
  onMessage(message: Update): void;
  onFailure(failure: Failure): void;
}

export class LiveConnection {
  socketWorks = false;
  private socket: LiveSocket | undefined;
  private readonly moves = new AwaitedMoves();
  private lastMessageAt = Date.now();
  private reconnectMs = FIRST_RECONNECT_MS;
  private reconnectTimer = 0;
  private pollTimer = 0;
  private pollEveryMs = POLL_EVERY_MS;
  private polling = false;
  private stopped = false;

  constructor(
    private readonly pass: Pass,
    private readonly listener: ConnectionListener,
    private readonly allTables = false,
  ) {
    this.connect();
    this.pollIn(SOCKET_HEAD_START_MS);
    for (const name of WAKING_EVENTS) {
      addEventListener(name, this.wake);
    }
  }

  /** Gives nothing if there is no socket that works. */
  sendMove(move: MoveMessage): Promise<{ version: number }> | undefined {
    if (!this.socketWorks) {
      return undefined;
    }
    this.socket?.send(move);
    return this.moves.answerTo(move.key);
  }

  slowDown(): void {
    this.pollEveryMs = SLOW_POLL_EVERY_MS;
  }

  stop(): void {
    this.stopped = true;
    this.closeSocket();
    clearTimeout(this.reconnectTimer);
    clearTimeout(this.pollTimer);
    for (const name of WAKING_EVENTS) {
      removeEventListener(name, this.wake);
    }
  }

  private readonly wake = (event: Event) => {
    const networkChanged = event.type === "online" || event.type === "offline";
    if (networkChanged || Date.now() - this.lastMessageAt > STALE_AFTER_MS) {
      this.connect();
      this.pollIn(0);
    }
  };

  private connect(): void {
    this.closeSocket();
    clearTimeout(this.reconnectTimer);
    // Only somebody with a seat is sent placements, and only for their own table.
    const hello = { token: this.pass.token, all_tables: this.allTables, placements: true, room_changes: true };
    this.socket = openSocket(hello, {
      onMessage: (message) => this.receive(message),
      onLost: () => this.reconnectLater(),
    });
  }

  private closeSocket(): void {
    this.socket?.close();
    this.socketWorks = false;
    this.moves.giveUp();
  }

  private receive(message: LiveMessage): void {
    if (message.type !== "goodbye") {
      this.socketWorks = true;
      this.lastMessageAt = Date.now();
      this.reconnectMs = FIRST_RECONNECT_MS;
    }
    if (message.type === "answer") {
      this.moves.hear(message);
    } else {
      this.listener.onMessage(message);
    }
  }

  private reconnectLater(): void {
    this.closeSocket();
    this.pollIn(0);
    // Exponential backoff with jitter, so that a whole school doesn't reconnect in the same instant.
    this.reconnectTimer = window.setTimeout(() => this.connect(), this.reconnectMs * (0.5 + Math.random()));
    this.reconnectMs = Math.min(2 * this.reconnectMs, SLOWEST_RECONNECT_MS);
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
      this.listener.onFailure(answer);
    } else {
      this.listener.onMessage(answer);
    }
  }
}
