import { batch, signal } from "@preact/signals";
import { member, type Pass, player } from "../endpoints";
import { Failure } from "../failure";
import type { Heartbeat, PlacementsView, RoomView, TableUpdate, TableView } from "../types";
import { setServerTime } from "./clock";
import { type ConnectionListener, LiveConnection, type Update } from "./connection";
import { applyUpdate, newer, placementsAfter, tablesBehind } from "./updates";

const UNAUTHORISED = 401;
/** An answer can outrun its update on the socket, but not by this much. */
const UPDATE_FOLLOWS_MS = 1000;

/** A room and its tables, as the server last confirmed them. Nothing here is ever a guess. */
export class LiveRoom {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly tables = signal<Record<string, TableView>>({});
  /** For the player's own tables. Each changes together with its table, so that the two are always of one version. */
  readonly placements = signal<Record<string, PlacementsView>>({});
  /** By id, the latest revision of each question that the server has told of. */
  readonly questions = signal<Record<string, number>>({});
  readonly offline = signal(false);
  /** Why the server refuses this token for good, such as that the player was removed. */
  readonly shutOut = signal<Failure | undefined>(undefined);
  private connection: LiveConnection | undefined;
  private readonly fetching = new Map<string, Promise<void>>();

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

  /** Takes a table that a request answered with. The player's own is shown only once its placements are here too. */
  async takeTable(table: TableView): Promise<void> {
    if (this.placements.value[table.id]) {
      await this.reach(table.id, table.version);
    } else if (!this.holds(table.id, table.version)) {
      this.tables.value = { ...this.tables.value, [table.id]: table };
    }
  }

  /** Settles once the move is stored and shown, or refused. */
  async move({ id, turn }: TableView, cells: string[]): Promise<void> {
    const { version } = await player.move(this.pass, id, turn, cells, (move) => this.connection?.sendMove(move));
    await this.reach(id, version);
  }

  private holds(id: string, version: number): boolean {
    return (this.tables.peek()[id]?.version ?? 0) >= version;
  }

  private async reach(id: string, version: number): Promise<void> {
    if (this.connection?.socketWorks && !this.holds(id, version)) {
      let stopWatching = () => {};
      await new Promise<void>((resolve) => {
        setTimeout(resolve, UPDATE_FOLLOWS_MS);
        stopWatching = this.tables.subscribe(() => this.holds(id, version) && resolve());
      });
      stopWatching();
    }
    if (!this.holds(id, version)) {
      // A fetch that is under way may be from before that version.
      await this.fetching.get(id);
    }
    if (!this.holds(id, version)) {
      await this.fetchTable(id);
    }
  }

  private receive(message: Update): void {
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
    } else if (message.type === "question") {
      this.noteQuestion(message);
    } else if (message.type === "heartbeat") {
      this.compare(message);
    }
  }

  private takeUpdate(update: TableUpdate): void {
    const { id } = update.table;
    const held = this.tables.value[id];
    const table = applyUpdate(held, update);
    const placements = placementsAfter(this.placements.value[id], update);
    if (table === held && !update.placements) {
      return;
    }
    if (table === "gap" || placements === "gap") {
      this.fetchTable(id);
    } else if (table.version === update.table.version) {
      batch(() => {
        this.tables.value = { ...this.tables.value, [id]: table };
        if (placements) {
          this.placements.value = { ...this.placements.value, [id]: placements };
        }
      });
    }
  }

  private noteQuestion({ id, revision }: { id: string; revision: number }): void {
    if (revision > (this.questions.value[id] ?? 0)) {
      this.questions.value = { ...this.questions.value, [id]: revision };
    }
  }

  private compare(heartbeat: Heartbeat): void {
    setServerTime(heartbeat.now);
    if (heartbeat.question) {
      this.noteQuestion(heartbeat.question);
    }
    if ((this.room.value?.version ?? 0) < heartbeat.room) {
      this.catchUp(this.pass.code, async () => this.takeRoom(await member.room(this.pass)));
    }
    for (const id of tablesBehind(this.tables.value, heartbeat)) {
      this.fetchTable(id);
    }
  }

  private fetchTable(id: string): Promise<void> {
    return this.catchUp(id, async () => this.takeUpdate(await member.tableUpdate(this.pass, id)));
  }

  private catchUp(id: string, fetchIt: () => Promise<void>): Promise<void> {
    const fetching =
      this.fetching.get(id) ??
      fetchIt()
        // If this fails we are still behind at the next heartbeat, and try again then.
        .catch(() => {})
        .finally(() => this.fetching.delete(id));
    this.fetching.set(id, fetching);
    return fetching;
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
