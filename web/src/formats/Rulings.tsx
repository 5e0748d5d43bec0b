import type { RoomView } from "../api/types";
import { rich } from "../locales/text";
import type { NameOf } from "../room/names";

/** What the teacher has ruled about one game, oldest first. */
export function Rulings({ room, table, nameOf }: { room: RoomView; table: string; nameOf: NameOf }) {
  const rulings = room.championship?.rulings.filter(({ table_id }) => table_id === table) ?? [];
  return (
    <div class="rulings stack" role="status">
      {rulings.map(({ kind, player_id, at }) => (
        <p key={at} class="note">
          {rich(`ruling.${player_id ? kind : "tie"}`, { name: <bdi>{nameOf(player_id ?? "")}</bdi> })}
        </p>
      ))}
    </div>
  );
}
