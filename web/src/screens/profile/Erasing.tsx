import { useState } from "preact/hooks";
import { t } from "../../locales/text";
import { ask } from "../../ui/ConfirmDialog";
import { focusMain } from "../../ui/focus";
import { Trouble } from "../../ui/Trouble";
import { useAction } from "../../ui/useAction";
import { held, putAway } from "./profile";
import { profiles } from "./routes";

/** Asks first, and answers whether the profile was erased. */
export async function eraseIfSure(token: string): Promise<boolean> {
  const sure = await ask({ title: t("profile.eraseAsk"), detail: t("profile.eraseDetail"), yes: t("profile.erase") });
  if (sure) {
    await profiles.erase(token);
    putAway();
  }
  return sure;
}

/** An owner can still erase a profile after the district has switched its screens off. */
export function EraseOffer() {
  const keys = held.value;
  const { failure, run } = useAction();
  const [erased, setErased] = useState(false);
  async function erase(token: string) {
    if (await eraseIfSure(token)) {
      setErased(true);
      focusMain();
    }
  }
  return (
    <>
      <p role="status">{keys ? t("profile.stillKept") : erased && t("profile.erased")}</p>
      {keys && (
        <button type="button" class="button" onClick={() => run(() => erase(keys.token))}>
          {t("profile.erase")}
        </button>
      )}
      <Trouble failure={failure} />
    </>
  );
}
