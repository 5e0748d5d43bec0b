import { useState } from "preact/hooks";
import { distinct, mostLike, useCatalogue } from "../games/catalogue";
import { GamePicker } from "../games/pickers/GamePicker";
import { Gallery } from "../games/rules/Gallery";
import { GameRules } from "../games/rules/GameRules";
import { t } from "../locales/text";

const FULL_TABLE = { players: 4, board: null };

/** The rules and pieces of whichever game the visitor picks. */
export function HowToPlay() {
  const forms = useCatalogue() ?? [];
  const [chosen, choose] = useState<string>();
  const game = chosen ?? forms[0]?.game ?? "";
  const form = mostLike(
    forms.filter((each) => each.game === game),
    FULL_TABLE,
  );
  return (
    <section class="lesson stack">
      <h2>{t("rules.title")}</h2>
      {form && (
        <>
          <GamePicker games={distinct(forms.map((each) => each.game))} value={game} onChoose={choose} />
          <GameRules variant={form.variant} />
          <Gallery variant={form.variant} />
        </>
      )}
    </section>
  );
}
