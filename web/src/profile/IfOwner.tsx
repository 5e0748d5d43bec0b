import "./ifOwner.css";
import type { ComponentChildren } from "preact";
import { Redirect } from "wouter-preact";
import { useFetched } from "../api/useFetched";
import { t } from "../locales/text";
import { useVisit } from "../solo/visit";
import { pupil } from "../storage/pupil";
import { tokens } from "../storage/tokens";
import { Cat } from "../ui/Cat";
import { useFocusOnChange } from "../ui/page/focus";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { homeworkPage } from "./homework";
import { catOf, claim, disclaim, heldId, onThisDevice } from "./profile";

/** Whether the person at the device has still to say which of its profiles, if any, is theirs. */
export function useMustAskWhose(): boolean {
  const mustAsk = useVisit().profile !== heldId.value && !pupil.token() && onThisDevice().length > 0;
  useFocusOnChange(String(mustAsk));
  return mustAsk;
}

/** Shows a profile's screens only once it is known whose profile that is. */
export function IfOwner({ children }: { children: ComponentChildren }) {
  const mustAsk = useMustAskWhose();
  useTitle(mustAsk ? t("whose.progress") : undefined);
  const restored = useFetched("profiles", () => tokens.restored());
  const homework = homeworkPage();
  if (homework && !pupil.token()) {
    return <Redirect to={homework} replace />;
  }
  if (mustAsk) {
    return (
      <Page>
        <Announcement title={t("whose.progress")} mood="awake">
          <WhoseProfile />
        </Announcement>
      </Page>
    );
  }
  // With nothing in local storage, a cookie may still hold a profile.
  if (!restored && !heldId.value) {
    return (
      <Page>
        <Loading />
      </Page>
    );
  }
  return <>{children}</>;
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
