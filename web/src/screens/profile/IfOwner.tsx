import "../solo/whose.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/text";
import { Cat } from "../../ui/Cat";
import { useFocusOnChange } from "../../ui/focus";
import { Announcement, Page } from "../../ui/Page";
import { useTitle } from "../../ui/useTitle";
import { changeVisit, useVisit } from "../solo/visit";
import { catOf, claim, disclaim, onThisDevice } from "./profile";

/** Whether the person at the device has still to say which of its profiles, if any, is theirs. */
export function useMustAskWhose(): boolean {
  const mustAsk = !useVisit().profileSettled && onThisDevice().length > 0;
  useLayoutEffect(() => {
    if (!mustAsk) {
      changeVisit({ profileSettled: true });
    }
  }, []);
  useFocusOnChange(String(mustAsk));
  return mustAsk;
}

/** Shows a profile's screens only once it is known whose profile that is. */
export function IfOwner({ children }: { children: ComponentChildren }) {
  const mustAsk = useMustAskWhose();
  useTitle(mustAsk ? t("whose.progress") : undefined);
  return mustAsk ? (
    <Page>
      <Announcement title={t("whose.progress")} mood="awake">
        <WhoseProfile />
      </Announcement>
    </Page>
  ) : (
    <>{children}</>
  );
}

/** The answers look alike, so that none is pressed out of habit. */
export function WhoseProfile() {
  return (
    <>
      <p>{t("whose.progress.detail")}</p>
      <div class="whose-profiles">
        {onThisDevice().map((profile) => (
          <button key={profile.recovery_code} type="button" class="button" onClick={() => claim(profile)}>
            <Cat colour={catOf(profile)} />
            <span>
              {t("whose.mine")}
              {profile.usedAt && <small>{t("whose.lastPlayed", { at: profile.usedAt })}</small>}
            </span>
          </button>
        ))}
        <button type="button" class="button" onClick={disclaim}>
          {t("whose.someoneElse")}
        </button>
      </div>
    </>
  );
}
