import { useLayoutEffect, useState } from "preact/hooks";
import { t, wordFor } from "../../locales/text";
import { Overlay } from "../../ui/dialogs/Overlay";
import { Icon } from "../../ui/Icon";
import { Gallery } from "./Gallery";
import { GameRules } from "./GameRules";

interface Props {
  variant: string;
  label?: string;
  /** Shown beside the title while the rules hide the table, such as "Your turn". */
  notice?: string;
  closed?: boolean;
}

/** Opens a game's rules and pieces over the page. */
export function RulesButton({ variant, label = t("rules.button"), notice, closed }: Props) {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => setOpen(false), [closed]);
  const shown = notice && <strong class="note">{notice}</strong>;
  return (
    <>
      <button type="button" class="button rules-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="rules" />
        {label}
      </button>
      {open && (
        <Overlay
          title={t("rules.of", { game: wordFor("variant", variant) })}
          wide
          notice={shown}
          onClose={() => setOpen(false)}
        >
          <GameRules variant={variant} />
          <Gallery variant={variant} />
        </Overlay>
      )}
    </>
  );
}
