/** Sizes and places in a game's own terms: squares, triangles, lines, gems or cubes. */

import { t } from "../locales/text";
import { CubeGeometry } from "./cubes/geometry/geometry";
import { byTile, type Cell, type Geometry } from "./geometry/geometry";

export function sizeInWords(geometry: Geometry, cells: number): string {
  const { variant } = geometry;
  const size = Math.floor(cells / variant.cells_per_tile);
  const whole = t(`size.${geometry instanceof CubeGeometry ? "cube" : variant.tile}`, { size });
  return cells % variant.cells_per_tile === 0 ? whole : t("size.andHalf", { whole });
}

export function pieceInWords(geometry: Geometry, { name, size }: { name: string; size: number }): string {
  return t("table.piece", { name, size: sizeInWords(geometry, size) });
}

/** A gem goes by the name of its first cell, because twenty names are too many to listen to. */
export function cellsInWords(cells: readonly Cell[]): string {
  const gems = cells.some((cell) => cell.tile.cells.length > 1);
  return byTile(cells)
    .map(([{ name, cells: all }, some]) => (some.length < all.length ? t("cell.half", { cell: name }) : name))
    .join(gems ? ", " : " ");
}
