import "./piece.css";
import { wordFor } from "../../locales/text";
import { symbolsAt } from "./symbols";

/** A colour and its symbol, the size of a letter: the key to whose pieces are whose. */
export function ColourBadge({ colour }: { colour: string }) {
  return (
    <svg class="colour-badge" viewBox="0 0 1 1" data-colour={colour} role="img" aria-label={wordFor("colour", colour)}>
      <rect class="piece-body" width="1" height="1" rx="0.22" />
      <path class="piece-symbol" d={symbolsAt([[0.5, 0.5]], colour, 0.33)} />
    </svg>
  );
}
