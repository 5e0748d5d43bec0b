import { batch, computed, signal } from "@preact/signals";
import { type Edit, forkAbove, type TreePosition } from "./edits";
import { lineThrough, nodeIn, pathTo, piecesAfter, ROOT, siblingsOf, type Tree } from "./tree";

const MOST_UNDOS = 200;

interface Change {
  before: TreePosition;
  after: TreePosition;
  /** Changes in a row with the same name, such as the letters of one comment, are undone together. */
  burst?: string;
}

/** One game in the editor: where the reader is in it, and what they have changed. */
export class Study {
  private readonly place;
  /** The deepest node visited. Stepping back and then forward follows the variation that it is in. */
  private readonly farthest;
  private readonly done = signal<Change[]>([]);
  private readonly undone = signal<Change[]>([]);
  /** The tree as it was last saved to, or read from, a file. */
  readonly saved = signal<Tree | undefined>(undefined);

  readonly tree = computed((): Tree => this.place.value.tree);
  readonly node = computed(() => nodeIn(this.tree.value, this.place.value.at));
  readonly path = computed(() => pathTo(this.tree.value, this.place.value.at));
  readonly line = computed(() => lineThrough(this.tree.value, this.farthest.value));
  readonly pieces = computed(() => piecesAfter(this.path.value));
  readonly unsaved = computed(() => this.tree.value !== this.saved.value);
  readonly canUndo = computed(() => this.done.value.length > 0);
  readonly canRedo = computed(() => this.undone.value.length > 0);

  constructor(tree: Tree, at = ROOT) {
    this.place = signal<TreePosition>({ tree, at: tree.nodes.has(at) ? at : ROOT });
    this.farthest = signal<number>(this.place.value.at);
  }

  goTo(at: number): void {
    if (this.tree.value.nodes.has(at)) {
      this.show({ tree: this.tree.value, at });
    }
  }

  /** Along the present line. Beyond either end is that end. */
  goToDepth(depth: number): void {
    const line = this.line.value;
    this.goTo(line[Math.max(0, Math.min(line.length - 1, depth))]?.id ?? ROOT);
  }

  step(by: number): void {
    this.goToDepth(this.path.value.length - 1 + by);
  }

  /** To another move that was tried instead of this one, or up out of a variation. False if there is none. */
  switchVariation(by: 1 | -1): boolean {
    const from = (by < 0 && forkAbove(this.tree.value, this.node.value.id)) || this.node.value;
    const siblings = siblingsOf(this.tree.value, from);
    const other = siblings[siblings.indexOf(from.id) + by];
    if (other !== undefined) {
      this.goTo(other);
    }
    return other !== undefined;
  }

  edit(change: Edit, burst?: string): void {
    const before = this.place.value;
    this.commit({ before, after: change(before), burst });
  }

  commit({ before, after, burst }: Change): void {
    batch(() => {
      if (after.tree !== before.tree) {
        const done = this.done.value.slice(-MOST_UNDOS);
        const begun = burst && !this.canRedo.value && done[done.length - 1]?.burst === burst ? done.pop() : undefined;
        this.done.value = [...done, { before: begun?.before ?? before, after, burst }];
        this.undone.value = [];
      }
      this.show(after);
    });
  }

  undo(): void {
    this.travel(this.done, this.undone, "before");
  }

  redo(): void {
    this.travel(this.undone, this.done, "after");
  }

  private travel(from: typeof this.done, to: typeof this.done, side: "before" | "after"): void {
    const change = from.value[from.value.length - 1];
    if (change) {
      batch(() => {
        from.value = from.value.slice(0, -1);
        to.value = [...to.value, change];
        this.show(change[side]);
      });
    }
  }

  private show({ tree, at }: TreePosition): void {
    const leadsThere = pathTo(tree, this.farthest.value).some(({ id }) => id === at);
    batch(() => {
      this.farthest.value = leadsThere ? this.farthest.value : at;
      this.place.value = { tree, at };
    });
  }
}
