import { signal } from "@preact/signals";
import { member, type Pass } from "../endpoints";
import { Failure } from "../failure";
import type { Heartbeat, LiveMessage, RoomView, TableUpdate, TableView } from "../types";
import { setServerTime } from "./clock";
import { type ConnectionListener, LiveConnection } from "./connection";
import { applyUpdate, newer, tablesBehind } from "./updates";

const UNAUTHORISED = 401;

/** A room and its tables, as the server last confirmed them. Nothing here is ever a guess. */
export class LiveRoom {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly tables = signal<Record<string, TableView>>({});
  readonly offline = signal(false);
  /** Why the server refuses this token for good, such as that the player was removed. */
  readonly shutOut = signal<Failure | undefined>(undefined);
  private connection: LiveConnection | undefined;
  private readonly fetching = new Set<string>();

  constructor(readonly pass: Pass) {}

  connect(allTables = false): void {
    const listener: ConnectionListener = {
      onMessage: (message) => this.receive(message),
      onFailure: (why) => this.fail(why),
    };
    this.connection = new LiveConnection(this.pass, listener, allTables);
  }

  /** A player gets only their own table's updates by default. The choice is made on connecting, so this reconnects. */
  followAllTables(allTables: boolean): void {
    if (this.connection) {
      this.disconnect();
      this.connect(allTables);
    }
  }

  disconnect(): void {
    this.connection?.stop();
    this.connection = undefined;
  }

  takeRoom(room: RoomView): void {
    this.room.value = newer(this.room.value, room);
    if (room.status === "closed") {
      // A closed room still changes: its last podiums arrive, and its names are erased.
      this.connection?.slowDown();
    }
  }

  takeTable(table: TableView): void {
    const held = this.tables.value[table.id];
    if (newer(held, table) !== held) {
      this.tables.value = { ...this.tables.value, [table.id]: table };
    }
  }

  private receive(message: LiveMessage): void {
    if (message.type === "goodbye") {
      // After any other goodbye the connection falls back to polling, which reports any error.
      if (message.status === UNAUTHORISED) {
        this.fail(new Failure(message));
      }
      return;
    }
    this.offline.value = false;
    if (message.type === "room") {
      this.takeRoom(message.room);
    } else if (message.type === "table") {
      this.takeUpdate(message);
    } else {
      this.compare(message);
    }
  }

  private takeUpdate(update: TableUpdate): void {
    const table = applyUpdate(this.tables.value[update.table.id], update);
    if (table === "gap") {
      this.fetchTable(update.table.id);
    } else {
      this.takeTable(table);
    }
  }

  private compare(heartbeat: Heartbeat): void {
    setServerTime(heartbeat.now);
    if ((this.room.value?.version ?? 0) < heartbeat.room) {
      this.catchUp(this.pass.code, async () => this.takeRoom(await member.room(this.pass)));
    }
    for (const id of tablesBehind(this.tables.value, heartbeat)) {
      this.fetchTable(id);
    }
  }

  private fetchTable(id: string): void {
    this.catchUp(id, async () => this.takeTable(await member.table(this.pass, id)));
  }

  private async catchUp(id: string, fetchIt: () => Promise<void>): Promise<void> {
    if (!this.fetching.has(id)) {
      this.fetching.add(id);
      // If this fails we are still behind at the next heartbeat, and try again then.
      await fetchIt().catch(() => {});
      this.fetching.delete(id);
    }
  }

  private fail(failure: Failure): void {
    const closed = this.room.value?.status === "closed";
    this.offline.value = failure.retryable && !closed;
    if (!failure.retryable) {
      this.disconnect();
      // A closed room is deleted in the end, which invalidates its tokens. That is no error: keep showing its last
      // screen.
      this.shutOut.value = closed && failure.code === "bad_token" ? undefined : failure;
    }
  }
}
