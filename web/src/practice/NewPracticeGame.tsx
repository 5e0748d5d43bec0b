import { useState } from "preact/hooks";
import { LevelPicker } from "../games/pickers/LevelPicker";
import { VariantPicker } from "../games/pickers/VariantPicker";
import { t, wordFor } from "../locales/text";
import { Overlay } from "../ui/dialogs/Overlay";
import { Icon } from "../ui/Icon";
import type { PracticeChoice } from "./storage";

interface Props {
  choice: PracticeChoice;
  /** Beginning another game would lose this one. */
  underWay: boolean;
  begin(choice: PracticeChoice): void;
}

/** Says what is being played, and offers every other game and level. */
export function NewPracticeGame(props: Props) {
  const [open, setOpen] = useState(false);
  const { variant, level } = props.choice;
  return (
    <div class="new-game">
      <span class="quiet">{t("practice.playing", { game: wordFor("variant", variant), level })}</span>
      <button type="button" class="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("practice.newGame")}
      </button>
      {open && <Choices {...props} close={() => setOpen(false)} />}
    </div>
  );
}

function Choices({ choice, underWay, begin, close }: Props & { close(): void }) {
  const [variant, setVariant] = useState(choice.variant);
  const [level, setLevel] = useState(choice.level);
  function start() {
    close();
    begin({ variant, level });
  }
  return (
    <Overlay title={t("practice.newGame")} onClose={close}>
      <VariantPicker value={variant} onChoose={setVariant} />
      <LevelPicker variant={variant} value={level} onChoose={setLevel} />
      {underWay && <p class="note">{t("practice.leaveDetail")}</p>}
      <button type="button" class="button large go" onClick={start}>
        <Icon name="play" />
        {t("practice.start")}
      </button>
    </Overlay>
  );
}
