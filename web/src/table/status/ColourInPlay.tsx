import type { TableView } from "../../api/types";
import { ColourBadge } from "../../board/pieces/ColourBadge";
import { t, wordFor } from "../../locales/text";
import { seatPlaying } from "../seatContext";

/** "Red", or "Green, the shared colour". */
export function colourInWords(table: TableView, colour: number, name: string): string {
  const word = wordFor("colour", name);
  return seatPlaying(table, colour) ? word : t("table.sharedColour", { colour: word });
}

/** Says which colour is meant, at a table where a player's name doesn't. */
export function ColourInPlay({ colour, words }: { colour: string; words: string }) {
  return (
    <strong class="colour-in-play" data-colour={colour}>
      <span aria-hidden="true">
        <ColourBadge colour={colour} />
      </span>{" "}
      {words}
    </strong>
  );
}
