/** Every change to a game. Each gives a new tree, and the node to show in it. */

import type { MoveView } from "../../api/types";
import type { Step } from "../endpoints";
import { type Node, nodeIn, pathTo, sameCells, siblingsOf, stepOf, type Tree, walk } from "./tree";

export interface TreePosition {
  tree: Tree;
  at: number;
}

export type Edit = (place: TreePosition) => TreePosition;

/** A move that is in the tree already is followed, not added again. */
export function addMove(move: MoveView): Edit {
  return ({ tree, at }) => {
    const known = nodeIn(tree, at).children.find((child) => {
      const { step } = nodeIn(tree, child);
      return step.move?.colour === move.colour && sameCells(step.move.cells, move.cells);
    });
    return known === undefined ? withChild({ tree, at }, { move }) : { tree, at: known };
  };
}

/** Makes the line through this node the main line. */
export const promote: Edit = ({ tree, at }) => {
  const parents = pathTo(tree, at).flatMap(({ id, parent }) => {
    const above = parent === null ? undefined : nodeIn(tree, parent);
    return above && above.children[0] !== id ? [{ ...above, children: [id, ...without(above.children, id)] }] : [];
  });
  return { tree: parents.length ? withNodes(tree, ...parents) : tree, at };
};

/** Where the node's variation leaves its parent's line, if it isn't on the main line. */
export function forkAbove(tree: Tree, at: number): Node | undefined {
  return pathTo(tree, at)
    .reverse()
    .find((node) => siblingsOf(tree, node)[0] !== node.id);
}

/** Moves the node's variation ahead of the one before it. */
export const moveUp: Edit = ({ tree, at }) => {
  const fork = forkAbove(tree, at);
  if (!fork || fork.parent === null) {
    return { tree, at };
  }
  const above = nodeIn(tree, fork.parent);
  const children = without(above.children, fork.id);
  children.splice(above.children.indexOf(fork.id) - 1, 0, fork.id);
  return { tree: withNodes(tree, { ...above, children }), at };
};

/** Deletes the node and all that follows it. */
export const cutOff: Edit = ({ tree, at }) => {
  const { parent } = nodeIn(tree, at);
  if (parent === null) {
    return { tree, at };
  }
  const above = nodeIn(tree, parent);
  const nodes = new Map(tree.nodes).set(parent, { ...above, children: without(above.children, at) });
  for (const { id } of walk(tree, at)) {
    nodes.delete(id);
  }
  return { tree: { ...tree, nodes }, at: parent };
};

export function rename(seat: number, name: string): Edit {
  return ({ tree, at }) => {
    const seats = Math.max(tree.names.length, seat + 1);
    const names = Array.from({ length: seats }, (_, each) => (each === seat ? name : (tree.names[each] ?? "")));
    return { tree: { ...tree, names }, at };
  };
}

/** Sets the node's properties. A value of undefined removes one. */
export function annotate(values: Record<string, string | undefined>): Edit {
  return ({ tree, at }) => {
    const node = nodeIn(tree, at);
    const kept = Object.entries(node.properties).filter(([name]) => !Object.keys(values).includes(name));
    const given = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, [value]]]));
    return { tree: withNodes(tree, { ...node, properties: Object.fromEntries([...kept, ...given]) }), at };
  };
}

export function addPiece(piece: MoveView): Edit {
  return (place) => {
    const { step } = nodeIn(place.tree, place.at);
    // Pentobi adds before it removes, so it would refuse a piece that one node takes off and puts down elsewhere.
    return step.removed.length > 0
      ? withChild(place, { added: [piece], to_play: step.move ? null : step.to_play })
      : setUp(place, ({ added }) => ({ added: [...added, piece] }));
  };
}

export function removePiece(cells: string[]): Edit {
  return (place) =>
    setUp(place, ({ added, removed }) => {
      const others = added.filter((piece) => !sameCells(piece.cells, cells));
      return others.length < added.length ? { added: others } : { removed: [...removed, cells] };
    });
}

export function giveTurn(colour: number): Edit {
  return (place) => setUp(place, () => ({ to_play: colour }));
}

/** Where moves follow, set-up starts a variation, so that it can't make them illegal. */
function setUp(place: TreePosition, change: (step: Step) => Partial<Step>): TreePosition {
  const node = nodeIn(place.tree, place.at);
  if (node.step.move || node.children.length > 0) {
    return withChild(place, change(stepOf({})));
  }
  return { ...place, tree: withNodes(place.tree, { ...node, step: { ...node.step, ...change(node.step) } }) };
}

function withChild({ tree, at }: TreePosition, step: Partial<Step>): TreePosition {
  const [above, id] = [nodeIn(tree, at), tree.nextId];
  const child = { id, parent: at, children: [], step: stepOf(step), properties: {} };
  const grown = withNodes(tree, { ...above, children: [...above.children, id] }, child);
  return { tree: { ...grown, nextId: id + 1 }, at: id };
}

function withNodes(tree: Tree, ...changed: Node[]): Tree {
  return { ...tree, nodes: new Map([...tree.nodes, ...changed.map((node) => [node.id, node] as const)]) };
}

function without(ids: readonly number[], unwanted: number): number[] {
  return ids.filter((id) => id !== unwanted);
}
