import { t } from "../locales/text";
import { focusMain } from "../ui/page/focus";
import { held, noteCode, profileView } from "./profile";
import { RecoveryCode } from "./RecoveryCode";

/** Shown with each result, until its owner says that they have written the code down. */
export function RecoveryOffer() {
  const keys = held.value;
  if (!keys || keys.noted || !profileView.value?.has_results) {
    return null;
  }
  function acknowledge() {
    noteCode();
    focusMain();
  }
  return (
    <section class="recovery-offer note stack" aria-label={t("profile.offer")}>
      <p>
        <strong>{t("profile.offer")}</strong> {t("profile.offerDetail")}
      </p>
      <RecoveryCode code={keys.recovery_code} />
      <button type="button" class="button small" onClick={acknowledge}>
        {t("profile.noted")}
      </button>
    </section>
  );
}
