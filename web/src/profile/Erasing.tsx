import { useState } from "preact/hooks";
import { useFetched } from "../api/useFetched";
import { t } from "../locales/text";
import { tokens } from "../storage/tokens";
import { ask } from "../ui/dialogs/ConfirmDialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { focusMain } from "../ui/page/focus";
import { useAction } from "../ui/useAction";
import { type ProfileKeys, profiles } from "./endpoints";
import { useMustAskWhose, WhoseProfile } from "./IfOwner";
import { held, putAway } from "./profile";

/** Asks first, and answers whether the profile was erased. */
export async function eraseIfSure(keys: ProfileKeys): Promise<boolean> {
  const sure = await ask({ title: t("profile.eraseAsk"), detail: t("profile.eraseDetail"), yes: t("profile.erase") });
  if (sure) {
    await profiles.erase(keys.token);
    putAway(keys);
  }
  return sure;
}

/** An owner can still erase a profile after the district has switched its screens off. */
export function EraseOffer() {
  const keys = held.value;
  const { failure, run } = useAction();
  const [erased, setErased] = useState(false);
  const mustAsk = useMustAskWhose();
  useFetched("profiles", () => tokens.restored());
  async function erase(own: ProfileKeys) {
    if (await eraseIfSure(own)) {
      setErased(true);
      focusMain();
    }
  }
  if (mustAsk) {
    return (
      <>
        <h2>{t("whose.progress")}</h2>
        <WhoseProfile />
      </>
    );
  }
  return (
    <>
      <p role="status">{keys ? t("profile.stillKept") : erased && t("profile.erased")}</p>
      {keys && (
        <button type="button" class="button" onClick={() => run(() => erase(keys))}>
          {t("profile.erase")}
        </button>
      )}
      <ErrorMessage failure={failure} />
    </>
  );
}
