import type { CubeVariantView, PieceView, VariantView } from "../../../api/types";
import { waysUp } from "./waysUp";

/** A game of Blokus 3D as the flat board that it looks like from above. */
export function fromAbove({ id, columns, colours, pieces }: CubeVariantView): VariantView {
  return {
    id,
    tile: "square",
    cells_per_tile: 1,
    contact: "side",
    free_pieces_first: 0,
    centre: [],
    width: Math.max(...columns.map(([, x]) => x + 1)),
    height: Math.max(...columns.map(([, , y]) => y + 1)),
    step_x: 1,
    step_y: 1,
    shapes: [
      [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ],
    ],
    cells: columns.map(([name, x, y]) => [name, x, y, 0]),
    colours,
    starts: colours.map(() => []),
    pieces: pieces.map(tippable),
  };
}

/** A solid piece can't be flipped. Instead it is tipped onto its next way up, and so comes round to every one. */
function tippable({ orientations, ...piece }: CubeVariantView["pieces"][number]): PieceView {
  const ways = waysUp(orientations);
  const tipped = (index: number) => ways[(ways.findIndex((way) => way.includes(index)) + 1) % ways.length]?.[0];
  return {
    ...piece,
    free: false,
    orientations: orientations.map(({ cubes, turn }, index) => ({ cells: cubes, turn, flip: tipped(index) ?? index })),
  };
}
