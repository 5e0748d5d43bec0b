import "./banner.css";
import type { ComponentChildren } from "preact";
import type { TableView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { ColourBadge } from "../../board/pieces/ColourBadge";
import { sizeInWords } from "../../board/words";
import { rich, t, wordFor } from "../../locales/text";
import { Name } from "../../room/Name";
import { isComputer, type NameOf } from "../../room/names";
import { Cat } from "../../ui/Cat";
import { hasSpareColours, isMyTurn, lastMoveOf, seatOf } from "../seatContext";
import { Clock } from "./Clock";
import { ColourInPlay, colourInWords } from "./ColourInPlay";
import { headline } from "./headline";

interface Props {
  table: TableView;
  geometry: Geometry;
  nameOf: NameOf;
  me?: string;
  /** Several players share this device, so the banner gives a name instead of "Your turn". */
  sharing?: boolean;
  children?: ComponentChildren;
}

/** Whose turn it is, and how long they have. */
export function TurnBanner({ table, geometry, nameOf, me, sharing, children }: Props) {
  const mover = table.to_move;
  const colour = geometry.colourName(table.colour_to_move ?? 0);
  const mine = isMyTurn(table, me);
  const robot = isComputer(mover ?? "") || seatOf(table, mover)?.stand_in;
  const name = mover && (sharing || mover !== me) && table.status === "playing" && nameOf(mover, colour);
  const key = mine ? "table.yourTurnNamed" : "table.theirTurn";
  const words = name ? t(key, { name }) : headline(table, nameOf, me);
  return (
    <div class="turn-banner" data-colour={colour} data-mine={mine}>
      <Cat colour={colour} mood={mine || table.status === "finished" ? "happy" : "awake"} robot={robot} />
      <div class="turn-words">
        <h2 style={{ "--letters": words.length }}>
          {name ? rich(key, { name: <Name player={mover}>{name}</Name> }) : words}
        </h2>
        <p class="one-line">
          {table.colour_to_move && hasSpareColours(table) ? (
            <ColourInPlay colour={colour} words={colourInWords(table, table.colour_to_move, colour)} />
          ) : (
            <LastMove table={table} geometry={geometry} />
          )}
        </p>
      </div>
      <Clock table={table} me={me} />
      {children}
    </div>
  );
}

function LastMove({ table, geometry }: Pick<Props, "table" | "geometry">) {
  const move = lastMoveOf(table);
  if (!move) {
    return <>{table.moves.length === 0 && t("table.noMoves")}</>;
  }
  const colour = geometry.colourName(move.colour);
  return (
    <>
      <span aria-hidden="true">
        <ColourBadge colour={colour} />{" "}
      </span>
      {t("table.lastMove", { colour: wordFor("colour", colour), size: sizeInWords(geometry, move.cells.length) })}
    </>
  );
}
