import "./pickers.css";
import { useId } from "preact/hooks";
import { t, wordFor } from "../../locales/text";
import { GameEmblem } from "./GameEmblem";

interface Props<Game> {
  games: readonly Game[];
  value: Game;
  /** The name of the form that is chosen, such as Duo. */
  form?: string;
  onChoose(game: Game): void;
}

/** Radio buttons, each with a picture of its game's pieces. */
export function GamePicker<Game extends string>({ games, value, form, onChoose }: Props<Game>) {
  const group = useId();
  return (
    <fieldset class="game-picker">
      <legend class="visually-hidden">{t("pick.game")}</legend>
      <div class="game-options">
        {games.map((game) => (
          <label key={game}>
            <input type="radio" name={group} checked={game === value} onChange={() => onChoose(game)} />
            <span class="game-option">
              <GameEmblem game={game} />
              {wordFor("game", game)}
            </span>
          </label>
        ))}
      </div>
      <p class="quiet" aria-live="polite">
        {form && <strong>{form} · </strong>}
        {wordFor("game", `${value}.about`, "")}
      </p>
    </fieldset>
  );
}
