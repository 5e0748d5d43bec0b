import "./players.css";
import { ColourBadge } from "../../board/pieces/ColourBadge";
import { PiecesLeft } from "../../board/pieces/PiecesLeft";
import { t } from "../../locales/text";
import type { Position } from "../endpoints";
import { rename } from "../game/edits";
import { colourName, type EditorProps, nameInWords } from "../words";

const LONGEST_NAME = 100;

/** Each seat's name, which can be typed over, with its score and pieces in the position that is shown. */
export function Players({ game, geometry, position }: EditorProps & { position: Position | undefined }) {
  const { study, referee } = game;
  return (
    <ol class="study-players" aria-label={t("table.players")}>
      {referee.seats.value.map((colours, seat) => {
        const colour = colourName(geometry, colours[0] ?? 0);
        return (
          <li
            key={colour}
            data-colour={geometry.colourName(colours[0] ?? 0)}
            aria-current={position?.seat_to_play === seat}
          >
            <div>
              {colours.map((each) => (
                <ColourBadge key={each} colour={geometry.colourName(each)} />
              ))}
              <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxLength={LONGEST_NAME}
                aria-label={t("study.nameOf", { colour })}
                placeholder={colour}
                value={nameInWords(study.tree.value.names[seat])}
                onInput={(event) => study.edit(rename(seat, event.currentTarget.value), `name ${seat}`)}
              />
            </div>
            <div>
              {colours.map((each) => (
                <PiecesLeft
                  key={each}
                  geometry={geometry}
                  colour={each}
                  piecesLeft={position?.pieces_left[each - 1] ?? []}
                />
              ))}
              <strong class="study-points">
                <span class="visually-hidden">{t("table.score")}</span>
                <bdi dir="ltr">{position?.points[seat]}</bdi>
              </strong>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
