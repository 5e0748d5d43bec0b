/** The games that this browser keeps for the editor. Each has a key of its own, so tabs don't write over each other. */

import * as v from "valibot";
import { KEY_PREFIX } from "../../storage/storedValue";
import type { GameRecord } from "../endpoints";

const PREFIX = `${KEY_PREFIX}study.`;
/** Games with unsaved edits are never dropped. These are the others. */
const MOST_SAVED = 8;
/** School devices are shared, so classmates' names don't stay on them for ever. */
const SAVED_KEPT_FOR_MS = 15 * 24 * 60 * 60 * 1000;

const Cells = v.array(v.string());
const PieceSchema = v.object({ colour: v.number(), cells: Cells });
const NodeSchema = v.object({
  parent: v.nullable(v.number()),
  added: v.array(PieceSchema),
  removed: v.array(Cells),
  to_play: v.nullish(v.number()),
  move: v.nullish(PieceSchema),
  properties: v.record(v.string(), v.array(v.string())),
});
const GameSchema: v.GenericSchema<GameRecord> = v.object({
  variant: v.string(),
  names: v.array(v.string()),
  nodes: v.array(NodeSchema),
});
const DraftSchema = v.object({
  id: v.string(),
  /** Changes with every write, so that a tab can tell that another has been there. */
  revision: v.string(),
  title: v.string(),
  unsaved: v.boolean(),
  at: v.number(),
  game: v.pipe(GameSchema, v.check(isATree)),
});

export type Draft = v.InferOutput<typeof DraftSchema>;

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export class Drafts {
  constructor(private readonly storage: () => Store) {}

  /** Newest first. */
  all(): Draft[] {
    const keys = attempt(() => Array.from(this.storage(), (_, index) => this.storage().key(index) ?? "")) ?? [];
    return keys
      .flatMap((key) => (key.startsWith(PREFIX) && this.find(key.slice(PREFIX.length))) || [])
      .sort((one, other) => other.at - one.at);
  }

  find(id: string): Draft | undefined {
    const draft = attempt((): unknown => JSON.parse(this.storage().getItem(PREFIX + id) ?? "null"));
    return v.is(DraftSchema, draft) ? draft : undefined;
  }

  /**
   * Writes over the version last seen, or beside one that another tab has changed since.
   * Undefined if the browser refuses.
   */
  keep(contents: Pick<Draft, "title" | "unsaved" | "game">, seen?: Draft): Draft | undefined {
    const untouched = seen && this.isUntouched(seen);
    const draft = { ...contents, id: untouched ? seen.id : freshId(), revision: freshId(), at: Date.now() };
    if (!seen) {
      this.tidy();
    }
    if (this.write(draft)) {
      return draft;
    }
    this.dropSaved(0, draft.id);
    return this.write(draft);
  }

  tidy(): void {
    this.dropSaved(MOST_SAVED);
  }

  /** Removes the version last seen. False if another tab has changed the game since, and then it stays. */
  forget(seen: Draft): boolean {
    const untouched = this.isUntouched(seen);
    if (untouched) {
      attempt(() => this.storage().removeItem(PREFIX + seen.id));
    }
    return untouched;
  }

  private isUntouched(seen: Draft): boolean {
    return (this.find(seen.id) ?? seen).revision === seen.revision;
  }

  private write(draft: Draft): Draft | undefined {
    return attempt(() => {
      this.storage().setItem(PREFIX + draft.id, JSON.stringify(draft));
      return draft;
    });
  }

  private dropSaved(spared: number, except?: string): void {
    const saved = this.all().filter(({ id, unsaved }) => !unsaved && id !== except);
    for (const draft of saved.filter(({ at }, index) => index >= spared || Date.now() - at > SAVED_KEPT_FOR_MS)) {
      this.forget(draft);
    }
  }
}

export const drafts = new Drafts(() => localStorage);

function isATree({ nodes }: GameRecord): boolean {
  const linked = nodes.every(({ parent }, index) => (parent === null ? index === 0 : parent >= 0 && parent < index));
  return nodes.length > 0 && linked;
}

function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
