/** Puts what happened at a table into words, for a player who can't see it. */

import type { MoveView, Podium, TableView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { pieceOn } from "../../board/geometry/pieceOn";
import { cellsInWords } from "../../board/words";
import { t, wordFor } from "../../locales/text";
import { caveatOf, isDraw } from "../../podium/words";
import type { NameOf } from "../../room/names";
import { hasSpareColours, isStuck, movesInCommon, type SeatContext, seatOf, seatPlaying } from "../seatContext";
import { colourInWords } from "../status/ColourInPlay";
import { headline, whyItEnded } from "../status/headline";

/** Refusals, and the player's own missed turns and being stuck, are read from the advice line instead. */
export function commentary(before: TableView | undefined, context: SeatContext, geometry: Geometry): string[] {
  const { table, nameOf, me } = context;
  const lines = before ? changes(before, context, geometry) : [];
  if (table.status === "finished" && before?.status !== "finished") {
    const scores = table.seats.map(({ player_id, points, colours }) =>
      t("say.score", { name: nameOf(player_id, geometry.colourName(colours[0] ?? 0)), points }),
    );
    lines.push([t("say.over"), whyItEnded(table), ...scores].filter(Boolean).join(" "));
  } else if (table.status === "playing" && (before?.turn !== table.turn || before.to_move !== table.to_move)) {
    const colour = hasSpareColours(table) && table.colour_to_move;
    const turn =
      context.sharing && table.to_move === me
        ? t("table.yourTurnNamed", { name: nameOf(me) })
        : headline(table, nameOf, me);
    lines.push(
      colour ? t("say.turnOf", { turn, colour: colourInWords(table, colour, geometry.colourName(colour)) }) : turn,
    );
  }
  return lines;
}

export function podiumInWords(podium: Podium, nameOf: NameOf): string {
  const steps = podium.places.map(({ place, player_id, colours }) =>
    t("say.place", { place, name: nameOf(player_id, colours[0]) }),
  );
  return [caveatOf(podium), ...(isDraw(podium) ? [t("podium.drawn")] : steps)].join(" ").trim();
}

function changes(before: TableView, context: SeatContext, geometry: Geometry): string[] {
  const { table, nameOf, me } = context;
  const lines = table.moves
    .slice(movesInCommon(before, table))
    .map((move) => moveInWords(move, before, context, geometry));
  for (const seat of table.seats.filter(({ player_id }) => player_id !== me)) {
    const name = nameOf(seat.player_id, geometry.colourName(seat.colours[0] ?? 0));
    const colour = table.colours.find((view) => view.colour === before.colour_to_move);
    if (!seat.out_of_time && before.to_move === seat.player_id && before.turn !== table.turn && colour?.missed) {
      lines.push(t("say.missed", { name }));
    }
    if (isStuck(table, seat) && !isStuck(before, seatOf(before, seat.player_id))) {
      lines.push(t(seat.out_of_time ? "say.outOfTime" : "say.stuck", { name }));
    }
  }
  if (table.status === "playing" && table.last_turns && !before.last_turns) {
    lines.push(t("say.lastTurns"));
  }
  if (table.status === "playing" && before.status === "paused") {
    lines.push(t("say.resumed", { turn: before.turn === table.turn ? headline(table, nameOf, me) : "" }));
  }
  return lines;
}

function moveInWords(
  { colour, cells }: MoveView,
  before: TableView,
  { nameOf, me, sharing }: SeatContext,
  geometry: Geometry,
): string {
  const mover = before.colour_to_move === colour ? before.to_move : null;
  const player = seatPlaying(before, colour)?.player_id ?? mover;
  return t("say.move", {
    mine: String(player === me && !sharing),
    name: player ? nameOf(player, geometry.colourName(colour)) : t("colour.grey"),
    colour: wordFor("colour", geometry.colourName(colour)),
    piece: pieceOn(geometry, cells)?.name ?? "",
    cells: cellsInWords(geometry.named(cells)),
  });
}
