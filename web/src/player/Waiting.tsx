import type { ComponentChildren } from "preact";
import type { RoomView } from "../api/types";
import { mostLike, useCatalogue } from "../games/catalogue";
import { RulesButton } from "../games/rules/RulesButton";
import { rich, t, wordFor } from "../locales/text";
import { Practice } from "../practice/Practice";
import { Cat } from "../ui/Cat";
import { usePlayerTitle } from "./usePlayerTitle";

export function Waiting({ room, name, children }: { room: RoomView; name: string; children?: ComponentChildren }) {
  usePlayerTitle(t("waiting.tab"), name);
  const { game, board, table_size: players } = room.settings;
  const forms = (useCatalogue() ?? []).filter((form) => form.game === game);
  const coming = mostLike(forms, { players, board });
  const heading = (
    <div class="waiting">
      <Cat colour="green" mood="happy" />
      <div class="waiting-words" role="status">
        <h1 class="one-line">{name ? rich("waiting.hello", { name: <bdi>{name}</bdi> }) : t("waiting.welcome")}</h1>
        <p>{t("waiting.why", { status: room.status })}</p>
        {children}
      </div>
      {coming && <RulesButton variant={coming.variant} label={t("rules.of", { game: wordFor("game", game) })} />}
    </div>
  );
  // Suggest the two-player form, in which a child's turn comes round soonest.
  return <Practice heading={heading} suggested={mostLike(forms, { players: 2, board })?.variant} inClass />;
}
