/** The games that this browser keeps for the editor. Each has a key of its own, so tabs don't write over each other. */

import { isLike, KEY_PREFIX } from "../../memory/stored";
import type { FlatGame } from "./routes";

const PREFIX = `${KEY_PREFIX}study.`;
/** Games with unsaved edits are never dropped. These are the others. */
const MOST_SAVED = 8;
/** School devices are shared, so classmates' names don't stay on them for ever. */
const SAVED_KEPT_FOR_MS = 15 * 24 * 60 * 60 * 1000;

export interface Draft {
  id: string;
  /** Changes with every write, so that a tab can tell that another has been there. */
  revision: string;
  title: string;
  unsaved: boolean;
  at: number;
  game: FlatGame;
}

const A_PIECE = { colour: 1, cells: [""] };
const A_NODE = { parent: null, added: [A_PIECE], removed: [[""]], to_play: null, move: null, properties: {} };
const A_GAME: FlatGame = { variant: "", names: [""], nodes: [A_NODE] };
const A_DRAFT: Draft = { id: "", revision: "", title: "", unsaved: false, at: 0, game: A_GAME };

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
    return isLike(A_DRAFT, draft) && isATree(draft.game) ? draft : undefined;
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

function isATree({ nodes }: FlatGame): boolean {
  const linked = nodes.every(({ parent }, index) => (parent === null ? index === 0 : parent >= 0 && parent < index));
  return nodes.length > 0 && linked && nodes.every(({ move }) => move === null || isLike(A_PIECE, move));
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
