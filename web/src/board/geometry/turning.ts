/** Turning the whole board, so that a player's own corner is the nearest one. */

import type { MoveView, PieceView } from "../../api/types";
import { Geometry } from "./geometry";
import { centreOf, minBy, rotated } from "./polygons";
import { startsAreShared } from "./starts";

/** Breaks a tie between two corners in favour of the left one. */
const LEFTWARD = 0.01;

/** Where a colour starts. With a choice of starts, or a free one, it has none until its first piece is down. */
export function homeOf(geometry: Geometry, colour: number, moves: readonly MoveView[]): string | undefined {
  const starts = geometry.variant.starts[colour - 1] ?? [];
  const first = moves.find((move) => move.colour === colour);
  if (starts.length === 0) {
    return first?.cells[0];
  }
  return startsAreShared(geometry) ? starts.find((start) => first?.cells.includes(start)) : starts[0];
}

/** The same board, turned until this cell is at the bottom of the screen. */
export function turnedTowards(upright: Geometry, home: string): Geometry {
  const [middleX, middleY] = centreOf(upright.cells.map((cell) => cell.centre));
  const [x, y] = centreOf(upright.named([home]).map((cell) => cell.centre));
  const inCircle = Math.max(...upright.variant.pieces.map(turnsToComeRound));
  const angleOf = (turns: number) => (2 * Math.PI * turns) / inCircle;
  const turns = minBy([...Array(inCircle).keys()], (each) => {
    const [right, down] = rotated([x - middleX, y - middleY], angleOf(each));
    return LEFTWARD * right - down;
  });
  return turns ? new Geometry(upright.variant, { turns, angle: angleOf(turns) }) : upright;
}

/** The orientation that looks like a left-right mirror on the screen, however the board is turned. */
export function flippedOnScreen({ turning }: Geometry, piece: PieceView, orientation: number): number {
  // Turning by the board's angle, mirroring and turning back equals turning by twice the angle and mirroring.
  let turned = orientation;
  for (let step = 0; step < 2 * turning.turns; step++) {
    turned = piece.orientations[turned]?.turn ?? turned;
  }
  return piece.orientations[turned]?.flip ?? turned;
}

function turnsToComeRound({ orientations }: PieceView): number {
  let turns = 1;
  for (let next = orientations[0]?.turn; next; next = orientations[next]?.turn) {
    turns++;
  }
  return turns;
}
