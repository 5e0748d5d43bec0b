import "./pickers.css";
import { t, wordFor } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { Loading } from "../../ui/page/Page";
import { colouringOf, distinct, type GameForm, mostLike, useCatalogue } from "../catalogue";
import { GamePicker } from "./GamePicker";

interface Props {
  /** A variant's id. */
  value: string;
  onChoose(variant: string, form: GameForm): void;
  /** Offers only some forms, such as those for two. */
  only?(form: GameForm): boolean;
}

/** A game, and then its players, colours and board, wherever it has a choice of them. */
export function VariantPicker({ value, onChoose, only = () => true }: Props) {
  const forms = useCatalogue()?.filter(only);
  const chosen = forms?.find((form) => form.variant === value) ?? forms?.[0];
  if (!forms || !chosen) {
    return <Loading />;
  }
  const ofGame = forms.filter(({ game }) => game === chosen.game);
  const alike = ofGame.filter(({ players, board }) => players === chosen.players && board === chosen.board);
  const choose = (form: GameForm | undefined) => form && onChoose(form.variant, form);
  const chooseGame = (game: string) => {
    const itsForms = forms.filter((form) => form.game === game);
    choose(mostLike(itsForms, chosen));
  };
  return (
    <div class="variant-picker stack">
      <GamePicker
        games={distinct(forms.map(({ game }) => game))}
        value={chosen.game}
        form={wordFor("variant", chosen.variant)}
        onChoose={chooseGame}
      />
      <div class="form-choices">
        <Choice
          label={t("pick.players")}
          options={distinct(ofGame.map(({ players }) => players)).sort()}
          value={chosen.players}
          nameOf={String}
          onChoose={(players) => choose(mostLike(ofGame, { ...chosen, players }))}
        />
        {alike.length > 1 && (
          <Choice<GameForm>
            label={t("pick.colours")}
            options={alike.sort((one, other) => one.colours - other.colours)}
            value={chosen}
            nameOf={(form) => t(`pick.colours.${colouringOf(form)}`)}
            onChoose={choose}
          />
        )}
        {chosen.board && (
          <Choice
            label={t("pick.board")}
            options={distinct(ofGame.flatMap(({ board }) => board ?? []))}
            value={chosen.board}
            nameOf={(board) => wordFor("board", board)}
            onChoose={(board) => choose(mostLike(ofGame, { ...chosen, board }))}
          />
        )}
      </div>
    </div>
  );
}
