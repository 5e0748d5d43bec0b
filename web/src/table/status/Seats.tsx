import "./seats.css";
import type { ComponentChildren } from "preact";
import type { ColourView, SeatView, TableView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { ColourBadge } from "../../board/pieces/ColourBadge";
import { PiecesLeft } from "../../board/pieces/PiecesLeft";
import { t } from "../../locales/text";
import { Name } from "../../room/Name";
import type { NameOf } from "../../room/names";
import { Cat } from "../../ui/Cat";
import { coloursOf, isStuck, seatPlaying } from "../seatContext";
import { GameClock } from "./GameClock";

interface Props {
  table: TableView;
  geometry: Geometry;
  nameOf: NameOf;
  me?: string;
  actionFor?(seat: SeatView): ComponentChildren;
}

/** Everyone's name, score and remaining pieces, in the order of play. */
export function Seats(props: Props) {
  return (
    <ol class="seats" aria-label={t("table.players")}>
      {props.table.seats.map((seat) => (
        <Seat key={seat.player_id} seat={seat} {...props} />
      ))}
      {props.table.colours
        .filter(({ colour }) => !seatPlaying(props.table, colour))
        .map((view) => (
          <SharedColour key={view.colour} view={view} {...props} />
        ))}
    </ol>
  );
}

function Seat({ seat, table, geometry, nameOf, me, actionFor }: Props & { seat: SeatView }) {
  const colour = geometry.colourName(seat.colours[0] ?? 0);
  const name = nameOf(seat.player_id, colour);
  const state = stateOf(table, seat);
  const resting = state === "removed" || state === "stuck" || state === "outOfTime";
  return (
    <li class="seat" data-colour={colour} aria-current={table.to_move === seat.player_id}>
      <div class="seat-head">
        <Cat colour={colour} mood={resting ? "asleep" : "awake"} robot={seat.computer || seat.stand_in} />
        {seat.colours.map((each) => (
          <ColourBadge key={each} colour={geometry.colourName(each)} />
        ))}
        <Name player={seat.player_id} class="seat-name" style={{ "--letters": name.length }}>
          {name}
        </Name>
        {seat.player_id === me && name !== t("name.you") && <span class="seat-you">{t("name.you")}</span>}
        <strong class="seat-points">
          <span class="visually-hidden">{t("table.score")}</span>
          {t("table.points", { points: seat.points })}
        </strong>
        {actionFor?.(seat)}
      </div>
      <div class="seat-pieces">
        {coloursOf(table, seat).map((view) => (
          <div
            key={view.colour}
            class="seat-colour"
            data-colour={geometry.colourName(view.colour)}
            data-moving={seat.colours.length > 1 && table.colour_to_move === view.colour}
          >
            <PiecesLeft geometry={geometry} colour={view.colour} piecesLeft={view.pieces_left} />
          </div>
        ))}
        <GameClock table={table} seat={seat} me={me} />
      </div>
      {state && <span class="seat-state">{t(`seat.${state}`)}</span>}
    </li>
  );
}

function SharedColour({ view, table, geometry }: Props & { view: ColourView }) {
  const colour = geometry.colourName(view.colour);
  return (
    <li class="seat" data-colour={colour} data-moving={table.colour_to_move === view.colour}>
      <div class="seat-head">
        <ColourBadge colour={colour} />
        <span class="seat-shared">{t("seat.shared")}</span>
      </div>
      <div class="seat-pieces">
        <PiecesLeft geometry={geometry} colour={view.colour} piecesLeft={view.pieces_left} />
      </div>
      {view.stuck && table.status !== "finished" && <span class="seat-state">{t("seat.stuck")}</span>}
    </li>
  );
}

function stateOf(table: TableView, seat: SeatView) {
  const colours = coloursOf(table, seat);
  if (seat.removed || seat.resigned) {
    return "removed";
  }
  if (colours.every((colour) => colour.pieces_left.length === 0)) {
    return "allPlaced";
  }
  if (seat.out_of_time) {
    return "outOfTime";
  }
  if (seat.stand_in && table.status !== "finished") {
    return "standIn";
  }
  if (table.status === "finished" || table.to_move === seat.player_id) {
    return undefined;
  }
  if (isStuck(table, seat)) {
    return "stuck";
  }
  return colours.some((colour) => colour.missed && !colour.stuck) ? "missed" : undefined;
}
