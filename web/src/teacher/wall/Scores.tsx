import "./scores.css";
import type { TableView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { ColourBadge } from "../../board/pieces/ColourBadge";
import { t } from "../../locales/text";
import { Name } from "../../room/Name";
import type { NameOf } from "../../room/names";

interface Props {
  table: TableView;
  geometry: Geometry;
  nameOf: NameOf;
  current: string | null | undefined;
}

/** Names and points, where there is no room for the pieces that are left. */
export function Scores({ table, geometry, nameOf, current }: Props) {
  return (
    <ol class="wall-scores" aria-label={t("table.players")}>
      {table.seats.map(({ player_id, colours, points }) => {
        const colour = geometry.colourName(colours[0] ?? 0);
        return (
          <li key={player_id} data-colour={colour} aria-current={player_id === current}>
            {colours.map((each) => (
              <ColourBadge key={each} colour={geometry.colourName(each)} />
            ))}
            <Name player={player_id} class="one-line">
              {nameOf(player_id, colour)}
            </Name>
            <strong>
              <span class="visually-hidden">{t("table.score")}</span>
              {points}
            </strong>
          </li>
        );
      })}
    </ol>
  );
}
