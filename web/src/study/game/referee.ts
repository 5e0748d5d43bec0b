import { signal } from "@preact/signals";
import { type Position, type Step, studyApi } from "../endpoints";
import type { Edit } from "./edits";
import type { Study } from "./study";
import { type Node, pathTo } from "./tree";

/** What the server has said of a game's positions. A whole line is asked for at once, so stepping never waits. */
export class Referee {
  /** The colours of each seat. It is set anew with every answer, which redraws whatever shows a position. */
  readonly seats = signal<number[][]>([]);
  private readonly positions = new WeakMap<Step, Position>();

  constructor(private readonly study: Study) {}

  positionAt({ step }: Node): Position | undefined {
    return this.seats.value.length > 0 ? this.positions.get(step) : undefined;
  }

  async learn(line: readonly Node[]): Promise<void> {
    const steps = line.map(({ step }) => step);
    if (steps.some((step) => !this.positions.has(step))) {
      const { seats, positions } = await studyApi.positions(this.study.tree.value.variant, steps);
      steps.forEach((step, index) => {
        this.positions.set(step, positions[index] as Position);
      });
      this.seats.value = seats;
    }
  }

  /** Makes an edit if the rules allow it, and otherwise throws the refusal. */
  async allow(edit: Edit, at = this.study.node.value.id): Promise<void> {
    // A comment may be typed while the server is asked, and the edit is then made again on the newer tree.
    for (let tree = this.study.tree.value; tree.nodes.has(at); tree = this.study.tree.value) {
      const after = edit({ tree, at });
      await this.learn(pathTo(after.tree, after.at));
      if (tree === this.study.tree.value) {
        return this.study.commit({ before: { tree, at }, after });
      }
    }
  }
}
