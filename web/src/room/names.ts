import type { RoomView, TableView } from "../api/types";
import type { Geometry } from "../board/geometry/geometry";
import { t, wordFor } from "../locales/text";

const COMPUTER = "computer-";

/** What to call a player. Someone whose name we aren't told goes by their colour. */
export type NameOf = (playerId: string, colour?: string) => string;

export function isComputer(playerId: string): boolean {
  return playerId.startsWith(COMPUTER);
}

export function namesIn(room: RoomView): NameOf {
  return (playerId, colour = "grey") => {
    const name = [...room.players, ...room.former_players].find((player) => player.id === playerId)?.name;
    return name || (isComputer(playerId) ? t("name.computer") : wordFor("colour", colour));
  };
}

/** At a table everyone's colour is known, so nobody has to be "Someone". */
export function namesAt(room: RoomView, table: TableView, geometry: Geometry | undefined): NameOf {
  const nameOf = namesIn(room);
  return (playerId, colour) => {
    const own = table.seats.find((seat) => seat.player_id === playerId)?.colours[0];
    return nameOf(playerId, colour ?? (own === undefined ? undefined : geometry?.colourName(own)));
  };
}

export function practiceNames(computers: number): NameOf {
  return (playerId) => {
    if (!isComputer(playerId)) {
      return t("name.you");
    }
    return computers > 1 ? t("name.oneComputer", { number: playerId.slice(COMPUTER.length) }) : t("name.computer");
  };
}
