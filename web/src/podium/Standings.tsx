import "./standings.css";
import type { RoomView } from "../api/types";
import { t } from "../locales/text";
import type { NameOf } from "../room/names";
import { leaders } from "./places";

interface Props {
  room: RoomView;
  nameOf: NameOf;
  /** For the private desk. Anywhere else the class may be looking, so only its leaders are named. */
  everyone?: boolean;
}

/** The class across every round so far. Only the teacher's view has it. */
export function Standings({ room, nameOf, everyone }: Props) {
  const all = room.teacher?.standings ?? [];
  const standings = everyone ? all : leaders(all);
  return standings.length === 0 ? null : (
    <section class="standings card stack">
      <div class="row">
        <h2>{t(everyone ? "standings.title" : "standings.leaders")}</h2>
        <p class="quiet">{t("standings.how")}</p>
      </div>
      <ol>
        {standings.map(({ player_id, place, score }) => (
          <li key={player_id} data-standing={place}>
            <strong>{place}</strong>
            <bdi class="one-line">{nameOf(player_id)}</bdi>
            <span>{t("teach.share", { share: score })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
