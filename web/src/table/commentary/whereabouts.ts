/** Words for where the piece in hand is, or for the cell that is being explored. */

import type { TableView } from "../../api/types";
import { type Cell, polygonsOf, type Tile } from "../../board/geometry/geometry";
import { pieceOn } from "../../board/geometry/pieceOn";
import { boxAround } from "../../board/geometry/polygons";
import { openStarts } from "../../board/geometry/starts";
import { cellsInWords } from "../../board/words";
import { t, wordFor } from "../../locales/text";
import { compare } from "../hand/fitting";
import { fits, type Play } from "../hand/usePlay";
import { type SeatContext, seatPlaying } from "../seatContext";

export function whereabouts(context: SeatContext, play: Play): string {
  const { held, spot, explored } = play.hand;
  if (!held.value || !spot.value) {
    return explored.value ? tileInWords(explored.value.tile, context, play) : "";
  }
  const here = { orientation: held.value.orientation, handle: spot.value.handle };
  const where = t("table.whereItIs", {
    cells: cellsInWords(spot.value.cells),
    fits: String(fits(play)),
  });
  const number = play.places.findIndex((fit) => compare(fit, here) === 0) + 1;
  return number ? t("say.oneOf", { where, number, count: play.places.length }) : where;
}

/** Describes what is on a tile. A gem's two halves can hold different pieces. */
function tileInWords(tile: Tile, { table, nameOf }: SeatContext, play: Play): string {
  const { geometry } = play.hand;
  const moveOn = (cell: Cell) => table.moves.find(({ cells }) => cells.includes(cell.name));
  const parts = [...new Set(tile.cells.map(moveOn))].map((move) => {
    const cells = tile.cells.filter((each) => moveOn(each) === move);
    const cell = placeInWords(cells, play);
    if (!move) {
      return t(`cell.${roleOf(cells, table, play)}`, { cell, contact: geometry.variant.contact });
    }
    const colour = geometry.colourName(move.colour);
    const owner = seatPlaying(table, move.colour);
    return t("cell.taken", {
      cell,
      colour: wordFor("colour", colour),
      name: owner ? nameOf(owner.player_id, colour) : t("seat.shared"),
      piece: pieceOn(geometry, move.cells)?.name ?? "",
    });
  });
  return parts.join(". ");
}

/** Names a place. For a line it adds the direction, which decides which pieces can cover it. */
function placeInWords(cells: readonly Cell[], { hand }: Play): string {
  const cell = cellsInWords(cells);
  const { width, height } = boxAround(polygonsOf(cells));
  return hand.geometry.variant.tile === "line" ? t("cell.line", { cell, across: String(width > height) }) : cell;
}

function roleOf(cells: readonly Cell[], { moves }: TableView, { hand: { geometry }, placements, piecesPlayed }: Play) {
  const isIn = (names: readonly string[] = []) => cells.some(({ name }) => names.includes(name));
  if (isIn(placements?.touch_points)) {
    return piecesPlayed > 0 ? "contact" : "ownStart";
  }
  if (openStarts(geometry, moves).some((start) => isIn(start.cells.map(({ name }) => name)))) {
    return "start";
  }
  return isIn(geometry.variant.centre) ? "centre" : "empty";
}
