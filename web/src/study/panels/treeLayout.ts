/** Where each node is drawn: its depth is its column, and a variation takes the first row that is free. */

import { type Node, type Tree, walk } from "../game/tree";

export interface NodePosition {
  node: Node;
  column: number;
  row: number;
  parentRow: number;
  /** The row at which its own branch line starts. Above it, the line is drawn by the earlier variations. */
  branchRow: number;
  /** How many moves lead to it, its own included. */
  moves: number;
}

export function layOut(tree: Tree): Map<number, NodePosition> {
  const order = walk(tree);
  const lengths = mainLineLengths(order);
  const spots = new Map<number, NodePosition>();
  const firstFree: number[] = [];
  const lastChildRows = new Map<number | null, number>();
  for (const node of order) {
    const above = spots.get(node.parent ?? -1);
    const column = above ? above.column + 1 : 0;
    let row = above?.row ?? 0;
    if (above?.node.children[0] !== node.id) {
      // The parent's column is taken too, by the branch that leads down to this row.
      const [from, to] = [above?.column ?? 0, column + (lengths.get(node.id) ?? 1)];
      firstFree.length = Math.max(firstFree.length, to);
      row = firstFree.slice(from, to).reduce((lowest, free) => Math.max(lowest, free), 0);
      firstFree.fill(row + 1, from, to);
    }
    const moves = (above?.moves ?? 0) + (node.step.move ? 1 : 0);
    const parentRow = above?.row ?? 0;
    const branchRow = Math.max(parentRow, (lastChildRows.get(node.parent) ?? 0) - 1);
    lastChildRows.set(node.parent, row);
    spots.set(node.id, { node, column, row, parentRow, branchRow, moves });
  }
  return spots;
}

function mainLineLengths(order: readonly Node[]): Map<number, number> {
  const lengths = new Map<number, number>();
  for (const { id, children } of [...order].reverse()) {
    lengths.set(id, 1 + (lengths.get(children[0] ?? -1) ?? 0));
  }
  return lengths;
}
