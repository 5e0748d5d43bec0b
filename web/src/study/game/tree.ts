/** A game with its variations. A tree never changes, and nothing here recurses. */

import type { MoveView } from "../../api/types";
import type { GameRecord, Step } from "../endpoints";

export const ROOT = 0;

export interface Node {
  id: number;
  parent: number | null;
  /** The first continues the main line. */
  children: readonly number[];
  /** Only a leaf's step is ever replaced, so a step's identity can key its position in a cache. */
  step: Step;
  properties: Record<string, string[]>;
}

export interface Tree {
  variant: string;
  names: readonly string[];
  nodes: ReadonlyMap<number, Node>;
  nextId: number;
}

/** A piece on the board, with its move's number unless it was set up. */
export type PlacedPiece = MoveView & { number?: number };

export function emptyGame(variant: string): GameRecord {
  return { variant, names: [], nodes: [{ ...stepOf({}), parent: null, properties: {} }] };
}

export function stepOf({ added = [], removed = [], to_play = null, move = null }: Partial<Step>): Step {
  return { added, removed, to_play, move };
}

export function treeOf({ variant, names, nodes: flat }: GameRecord): Tree {
  const nodes = new Map<number, Node & { children: number[] }>();
  flat.forEach((node, id) => {
    nodes.set(id, { id, parent: node.parent, children: [], step: stepOf(node), properties: node.properties });
    nodes.get(node.parent ?? -1)?.children.push(id);
  });
  return { variant, names, nodes, nextId: flat.length };
}

export function recordOf(tree: Tree): GameRecord {
  const order = walk(tree);
  const indexes = new Map(order.map(({ id }, index) => [id, index]));
  const nodes = order.map(({ step, parent, properties }) => ({
    ...step,
    parent: indexes.get(parent ?? -1) ?? null,
    properties,
  }));
  return { variant: tree.variant, names: [...tree.names], nodes };
}

export function nodeIn(tree: Tree, id: number): Node {
  const node = tree.nodes.get(id);
  if (!node) {
    throw new RangeError(`The game has no node ${id}.`);
  }
  return node;
}

/** A node and all below it, in file order. */
export function walk(tree: Tree, top = ROOT): Node[] {
  const order: Node[] = [];
  const pending = [top];
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    const node = nodeIn(tree, id);
    order.push(node);
    pending.push(...[...node.children].reverse());
  }
  return order;
}

export function pathTo(tree: Tree, id: number): Node[] {
  const path: Node[] = [];
  for (let node = tree.nodes.get(id); node; node = tree.nodes.get(node.parent ?? -1)) {
    path.push(node);
  }
  return path.reverse();
}

/** From the root to this node, and on along its main line. */
export function lineThrough(tree: Tree, id: number): Node[] {
  const line = pathTo(tree, id);
  for (let next = nodeIn(tree, id).children[0]; next !== undefined; next = nodeIn(tree, next).children[0]) {
    line.push(nodeIn(tree, next));
  }
  return line;
}

/** The node and its alternatives. */
export function siblingsOf(tree: Tree, { id, parent }: Node): readonly number[] {
  return parent === null ? [id] : nodeIn(tree, parent).children;
}

export function setsUp({ added, removed }: Step): boolean {
  return added.length + removed.length > 0;
}

export function sameCells(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((cell) => other.includes(cell));
}

export function movesIn(path: readonly Node[]): number {
  return path.filter(({ step }) => step.move).length;
}

/** What is on the board at the end of a path. */
export function piecesAfter(path: readonly Node[]): PlacedPiece[] {
  const pieces: PlacedPiece[] = [];
  let number = 0;
  for (const { step } of path) {
    pieces.push(...step.added);
    for (const cells of new Map(step.removed.map((each) => [each.join(), each])).values()) {
      // Only the older piece goes, so that one node can give a piece's cells to another colour.
      const older = pieces.findIndex((piece) => sameCells(piece.cells, cells));
      pieces.splice(older, older < 0 ? 0 : 1);
    }
    if (step.move) {
      pieces.push({ ...step.move, number: ++number });
    }
  }
  return pieces;
}

export function asMoves(pieces: readonly PlacedPiece[]): MoveView[] {
  return pieces.map(({ colour, cells }) => ({ colour, cells }));
}
