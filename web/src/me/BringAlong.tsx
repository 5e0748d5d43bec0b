import { useState } from "preact/hooks";
import { t } from "../locales/text";
import { CodeForm } from "../profile/CodeForm";
import { catOf } from "../profile/profile";
import { pupil } from "../storage/pupil";
import { tokens } from "../storage/tokens";
import { Cat } from "../ui/Cat";
import { Overlay } from "../ui/dialogs/Overlay";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";
import { mine } from "./endpoints";

/** Copies a profile that they already have. On a shared device that takes its code, since it may be anybody's. */
export function BringAlong({ onBrought }: { onBrought(): void }) {
  const [open, setOpen] = useState(false);
  const [anythingNew, setAnythingNew] = useState<boolean>();
  const { failure, run } = useAction();
  const here = pupil.isOnOwnDevice() ? [tokens.profile() ?? [], tokens.profilesAside()].flat() : [];

  async function bring(code: string) {
    setAnythingNew((await mine.bring(code)).anything_new);
    setOpen(false);
    onBrought();
  }
  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {t("me.bring")}
        </button>
        <p role="status">{anythingNew !== undefined && t(anythingNew ? "me.bring.done" : "me.bring.nothing")}</p>
      </div>
      {open && (
        <Overlay title={t("me.bring")} onClose={() => setOpen(false)}>
          <p>{t("me.bring.about")}</p>
          {here.map((keys) => (
            <button key={keys.token} type="button" class="button" onClick={() => run(() => bring(keys.recovery_code))}>
              <Cat colour={catOf(keys)} />
              {t("me.bring.here")} {keys.usedAt && <small>{t("me.bring.lastPlayed", { at: keys.usedAt })}</small>}
            </button>
          ))}
          <ErrorMessage failure={failure} />
          <CodeForm onCode={bring} />
        </Overlay>
      )}
    </>
  );
}
