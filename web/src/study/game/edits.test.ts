import { describe, expect, it } from "vitest";
import { layOut } from "../panels/treeLayout";
import { addMove, addPiece, cutOff, type Edit, giveTurn, moveUp, promote, removePiece, rename } from "./edits";
import { commentOf, MARKS, markOf, setComment, setMark } from "./notes";
import { Study } from "./study";
import { emptyGame, lineThrough, type Node, ROOT, recordOf, stepOf, treeOf } from "./tree";

const piece = (cells: string, colour = 1) => ({ colour, cells: cells.split(",") });
const cellsOf = (nodes: readonly Node[]) => nodes.flatMap(({ step }) => step.move?.cells ?? []).join(" ");
const mainLine = (study: Study) => cellsOf(lineThrough(study.tree.value, ROOT));
const board = (study: Study) => study.pieces.value.map(({ cells }) => cells.join());

/** Each line is played from the start. The study is left at the end of the last. */
function studied(...lines: string[]): Study {
  const study = new Study(treeOf(emptyGame("duo")));
  for (const line of lines) {
    study.goTo(ROOT);
    apply(study, ...line.split(" ").map((cell) => addMove(piece(cell))));
  }
  return study;
}

function apply(study: Study, ...edits: Edit[]): void {
  for (const edit of edits) {
    study.edit(edit);
  }
}

describe("variations", () => {
  it("begin where a new move differs, and a known move is followed", () => {
    const study = studied("a b,c d", "a c,b e");
    expect(recordOf(study.tree.value).nodes.map(({ parent }) => parent)).toEqual([null, 0, 1, 2, 2]);
  });

  it("are promoted at every fork above, or moved up by one", () => {
    const study = studied("a b", "c d", "e f", "e g");
    apply(study, moveUp, moveUp);
    expect(cellsOf([...treeOf(recordOf(study.tree.value)).nodes.values()])).toBe("a b e g f c d");
    study.goTo(6);
    study.edit(promote);
    expect(mainLine(study)).toBe("e f");
  });

  it("are deleted with all that follows, and the root stays", () => {
    const study = studied("a d", "a b c");
    study.step(-1);
    study.edit(cutOff);
    expect([cellsOf(study.path.value), study.tree.value.nodes.size]).toEqual(["a", 3]);
    apply(study, cutOff, cutOff);
    expect(study.tree.value.nodes.size).toBe(1);
  });

  it("are remembered while stepping back and forward", () => {
    const study = studied("a b c", "a d e");
    study.step(-Infinity);
    study.step(2);
    expect(board(study)).toEqual(["a", "d"]);
    study.step(1);
    expect([study.switchVariation(1), study.switchVariation(-1)]).toEqual([false, true]);
    expect(cellsOf(study.line.value)).toBe("a b c");
  });

  it("are drawn on the first free row, with no branch through a node", () => {
    const { tree } = studied("a b c d", "a b c e", "a f", "g h i j");
    const rows = [...layOut(tree.value).values()].map(({ node, row }) => cellsOf([node]) + row);
    expect(rows.join(" ")).toBe("0 a0 b0 c0 d0 e1 f1 g2 h2 i2 j2");
  });

  it("can be deeper than the call stack", () => {
    const nodes = Array.from({ length: 15_000 }, (_, id) => ({
      ...stepOf({}),
      parent: id ? id - 1 : null,
      properties: {},
    }));
    const study = new Study(treeOf({ variant: "duo", names: [], nodes }), 1);
    expect(layOut(study.tree.value).size).toBe(recordOf(study.tree.value).nodes.length);
    study.edit(cutOff);
    expect(study.tree.value.nodes.size).toBe(1);
  });
});

describe("set-up", () => {
  it("changes an empty game's root", () => {
    const study = studied();
    apply(study, addPiece(piece("a")), addPiece(piece("b", 2)), removePiece(["a"]), giveTurn(2));
    expect(study.line.value.map(({ step }) => step)).toEqual([stepOf({ added: [piece("b", 2)], to_play: 2 })]);
  });

  it("leaves later moves in their own line, and never removes and then adds in one node", () => {
    const study = studied("a b c");
    study.step(-1);
    apply(study, removePiece(["a"]), addPiece(piece("z")));
    expect([board(study), mainLine(study)]).toEqual([["b", "z"], "a b c"]);
    expect(study.path.value.slice(3).map(({ step }) => [step.removed.length, step.added.length])).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  it("gives cells to another colour as a file can", () => {
    const nodes = [
      { ...stepOf({ move: piece("a") }), parent: null, properties: {} },
      { ...stepOf({ added: [piece("a", 2)], removed: [["a"], ["a"]] }), parent: 0, properties: {} },
    ];
    expect(new Study(treeOf({ variant: "duo", names: [], nodes }), 1).pieces.value).toEqual([piece("a", 2)]);
  });
});

it("keeps one mark to a move, beside properties that it doesn't know", () => {
  const nodes = [{ ...stepOf({}), parent: null, properties: { XY: ["1", "2"], TE: [""] } }];
  const study = new Study(treeOf({ variant: "duo", names: [], nodes }));
  expect(markOf(study.node.value)?.name).toBe("good");
  for (const mark of MARKS) {
    study.edit(setMark(mark));
    expect(study.node.value.properties).toEqual({ XY: ["1", "2"], [mark.property]: [mark.value] });
    expect(markOf(study.node.value)).toBe(mark);
  }
});

it("undoes and redoes each edit where it was made, and a typed comment as one", () => {
  const study = studied("a b");
  study.saved.value = study.tree.value;
  study.edit(setComment("O"), "comment");
  study.edit(setComment("Oh"), "comment");
  study.edit(rename(1, "Ben"));
  study.goTo(ROOT);
  study.undo();
  expect([study.tree.value.names, commentOf(study.node.value)]).toEqual([[], "Oh"]);
  study.undo();
  expect(study.unsaved.value).toBe(false);
  study.redo();
  study.redo();
  expect([study.tree.value.names, study.canRedo.value]).toEqual([["", "Ben"], false]);
});
