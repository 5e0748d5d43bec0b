import { anyone } from "../api/endpoints";
import type { RoomView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { t } from "../locales/text";
import { type NameOf, namesIn } from "../room/names";

/** Once names are erased a child goes by their colour, and in a list of the whole class by their table too. */
export function useNames(room: RoomView): NameOf {
  const tables = [...room.tables, ...(room.teacher?.next_tables ?? [])];
  const ids = [...new Set(tables.map(({ variant }) => variant))];
  const anyErased = room.names_erased || room.erased_players.length > 0;
  const variants = useFetched(anyErased ? ids.join() : null, () => Promise.all(ids.map(anyone.variant)));
  const nameOf = namesIn(room);

  return (playerId, colour) => {
    const table = tables.find(({ players }) => players.includes(playerId));
    if (colour || !table || !room.players.some(({ id, name }) => id === playerId && !name)) {
      return nameOf(playerId, colour);
    }
    const seatColour = variants?.find(({ id }) => id === table.variant)?.colours[table.players.indexOf(playerId)];
    return t("teach.nameless", { colour: nameOf(playerId, seatColour), number: table.number });
  };
}
