import type { TableView } from "../api/types";

type Seen = Pick<TableView, "turn" | "to_move" | "status" | "you_timed_out" | "you_are_away">;

/** Knows whether a child who timed out has tapped or pressed a key since that turn began. */
export class Presence {
  private touchedInTurn: number | undefined;

  constructor(
    private table: Seen,
    private readonly me: string,
  ) {}

  touch(): void {
    this.touchedInTurn = this.table.turn;
  }

  see(table: Seen): void {
    const before = this.table;
    this.table = table;
    const sinceTheLostTurn = isMissed(table) && (isMissed(before) || before.to_move === this.me);
    if (!sinceTheLostTurn && this.touchedInTurn !== table.turn) {
      this.touchedInTurn = undefined;
    }
  }

  get worthSending(): boolean {
    return isMissed(this.table) && this.table.status !== "finished" && this.touchedInTurn !== undefined;
  }
}

function isMissed(table: Seen): boolean {
  return table.you_timed_out || table.you_are_away;
}
