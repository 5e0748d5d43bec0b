import type { LiveRoom } from "../../api/live/liveRoom";
import type { RoomView, TableView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { t, wordFor } from "../../locales/text";
import { isComputer, type NameOf } from "../../room/names";
import { seatOf } from "../../table/seatContext";

/** A game outside class, as this device sees it. */
export interface SoloContext {
  live: LiveRoom;
  room: RoomView;
  table: TableView;
  /** The people at this device. */
  ours: string[];
  nameOf: NameOf;
}

export function peopleHere({ solo, you }: RoomView): string[] {
  const withHost = solo?.seats.filter(({ kind }) => kind === "person").map(({ player_id }) => player_id) ?? [];
  return solo?.host === you ? withHost : [you ?? ""];
}

/** At a shared screen nobody is "You". */
export function isShared({ table, ours }: Pick<SoloContext, "table" | "ours">): boolean {
  return ours.length > 1 || table.purpose === "giant";
}

/** Typed names are never sent to another device, so players are called by their colours. */
export function soloNames(table: TableView, ours: string[], geometry: Geometry): NameOf {
  const computers = table.seats.filter(({ computer }) => computer).length;
  return (playerId) => {
    const colour = wordFor("colour", geometry.colourName(seatOf(table, playerId)?.colours[0] ?? 0));
    if (isComputer(playerId)) {
      return computers > 1 ? t("solo.robot", { colour }) : t("name.computer");
    }
    return !isShared({ table, ours }) && ours[0] === playerId ? t("name.you") : colour;
  };
}

/** Whose pieces the tray shows: the one of us who moves now, or else the one who moves next. */
export function playerInControl({ table, ours }: SoloContext, nextColour: number | undefined): string {
  const next = table.seats.find(({ colours }) => colours.includes(nextColour ?? 0))?.player_id;
  const playing = ours.filter((player) => !seatOf(table, player)?.resigned);
  return [table.to_move, next].find((player) => playing.includes(player ?? "")) ?? playing[0] ?? ours[0] ?? "";
}
