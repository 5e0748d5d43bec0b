import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { type Key, t } from "../../locales/text";
import { ask } from "../../ui/ConfirmDialog";
import { Trouble } from "../../ui/Trouble";
import { useAction } from "../../ui/useAction";
import { CodeForm } from "./CodeForm";
import { eraseIfSure } from "./Erasing";
import { held, profileTrouble, profileView, putAway, takeOver } from "./profile";
import { RecoveryCode } from "./RecoveryCode";
import { profiles } from "./routes";

/** Moving a profile between devices, putting it away on a shared one, and erasing it. */
export function ProfilePanel() {
  const keys = held.value;
  const { failure, run } = useAction();
  const open = useSignal<"code" | "form" | undefined>(undefined);
  const news = useSignal<Key | undefined>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();

  function done(what: Key) {
    open.value = undefined;
    news.value = what;
    heading.current?.focus({ preventScroll: true });
  }
  async function recover(typed: string) {
    const found = await profiles.recover(typed);
    const losesSome = keys && keys.token !== found.token && profileView.value?.has_results;
    if (!losesSome || (await mayLeave(keys.recovery_code, "profile.swap"))) {
      takeOver(found);
      done("profile.recovered");
    }
  }
  async function leave(code: string) {
    if (await mayLeave(code, "profile.putAway")) {
      putAway();
      done("profile.isPutAway");
    }
  }
  async function erase(token: string) {
    if (await eraseIfSure(token)) {
      done("profile.erased");
    }
  }
  function toggle(part: "code" | "form", label: Key) {
    const isOpen = open.value === part;
    function flip() {
      open.value = isOpen ? undefined : part;
      news.value = undefined;
    }
    return (
      <button type="button" class="button" aria-expanded={isOpen} onClick={flip}>
        {t(label)}
      </button>
    );
  }

  return (
    <section class="profile-panel card stack" aria-labelledby={id}>
      <h2 id={id} ref={heading} tabIndex={-1}>
        {t("profile.title")}
      </h2>
      <p class="quiet">{t(keys ? "profile.about" : "profile.none")}</p>
      <div class="row">
        {keys && toggle("code", "profile.showCode")}
        {toggle("form", "profile.haveCode")}
        {keys && (
          <>
            <button type="button" class="button" onClick={() => run(() => leave(keys.recovery_code))}>
              {t("profile.putAway")}
            </button>
            <button type="button" class="button" onClick={() => run(() => erase(keys.token))}>
              {t("profile.erase")}
            </button>
          </>
        )}
      </div>
      {keys && open.value === "code" && <RecoveryCode code={keys.recovery_code} />}
      {open.value === "form" && <CodeForm onCode={recover} />}
      <div role="status">{news.value && <p class="note">{t(news.value)}</p>}</div>
      <Trouble failure={failure ?? profileTrouble.value} />
    </section>
  );
}

/** The last chance to copy the code, without which there is no way back. */
function mayLeave(code: string, yes: Key): Promise<boolean> {
  const title = (
    <>
      {t("profile.leaveAsk")} <RecoveryCode code={code} />
    </>
  );
  return ask({ title, detail: t("profile.leaveDetail"), yes: t(yes) });
}
