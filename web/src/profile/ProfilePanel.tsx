import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { type MessageKey, rich, t } from "../locales/text";
import { usePupil } from "../room/byCard";
import { changeVisit } from "../solo/visit";
import { pupil } from "../storage/pupil";
import { Cat } from "../ui/Cat";
import { ask } from "../ui/dialogs/ConfirmDialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { PupilCat } from "../ui/PupilCat";
import { useAction } from "../ui/useAction";
import { CodeForm } from "./CodeForm";
import { eraseIfSure } from "./Erasing";
import { type ProfileKeys, profiles } from "./endpoints";
import { catOf, claim, held, profileFailure, putAway, setAside } from "./profile";
import { RecoveryCode } from "./RecoveryCode";

export function ProfilePanel() {
  return pupil.token() ? <OnACard /> : <UnderACode />;
}

/** Says whose progress this is, since the next child at the device may not know that somebody is signed in. */
function OnACard() {
  const { own } = usePupil();
  return own ? (
    <section class="profile-panel card stack">
      <h2 class="row">
        <PupilCat cat={own.cat} />
        {t("profile.title")}
      </h2>
      <p class="quiet">{rich("profile.onCard", { name: <bdi translate={false}>{own.name}</bdi> })}</p>
      <div class="row">
        <Link to="/me" class="button">
          {t("profile.myPage")}
        </Link>
        <button type="button" class="button" onClick={pupil.signOut}>
          {t("whose.someoneElse")}
        </button>
      </div>
    </section>
  ) : null;
}

/** Moving a profile between devices, putting it away on a shared one, and erasing it. */
function UnderACode() {
  const keys = held.value;
  const { failure, run } = useAction();
  const open = useSignal<"code" | "form" | undefined>(undefined);
  const news = useSignal<MessageKey | undefined>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();

  function done(what: MessageKey) {
    open.value = undefined;
    news.value = what;
    heading.current?.focus({ preventScroll: true });
  }
  async function recover(typed: string) {
    const found = await profiles.recover(typed);
    const displaces = held.value && held.value.recovery_code !== found.recovery_code;
    claim({ ...found, noted: true });
    done(displaces ? "profile.recoveredBeside" : "profile.recovered");
  }
  async function leave(own: ProfileKeys) {
    if (await mayLeave(own.recovery_code)) {
      putAway(own);
      done("profile.isPutAway");
    }
  }
  async function erase(own: ProfileKeys) {
    if (await eraseIfSure(own)) {
      done("profile.erased");
    }
  }
  function toggle(part: "code" | "form", label: MessageKey) {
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
      <h2 id={id} class="row" ref={heading} tabIndex={-1}>
        {keys && <Cat colour={catOf(keys)} />}
        {t("profile.title")}
      </h2>
      <p class="quiet">{t(keys ? "profile.about" : "profile.none")}</p>
      <div class="row">
        {keys && toggle("code", "profile.showCode")}
        {toggle("form", "profile.haveCode")}
        {setAside.value.length > 0 && (
          <button type="button" class="button" onClick={() => changeVisit({ profile: null })}>
            {t("whose.change")}
          </button>
        )}
        {keys && (
          <>
            <button type="button" class="button" onClick={() => run(() => leave(keys))}>
              {t("profile.putAway")}
            </button>
            <button type="button" class="button" onClick={() => run(() => erase(keys))}>
              {t("profile.erase")}
            </button>
          </>
        )}
      </div>
      {keys && open.value === "code" && <RecoveryCode code={keys.recovery_code} />}
      {open.value === "form" && <CodeForm onCode={recover} />}
      <div role="status">{news.value && <p class="note">{t(news.value)}</p>}</div>
      <ErrorMessage failure={failure ?? profileFailure.value} />
    </section>
  );
}

/** The last chance to copy the code, without which there is no way back. */
function mayLeave(code: string): Promise<boolean> {
  const title = (
    <>
      {t("profile.leaveAsk")} <RecoveryCode code={code} />
    </>
  );
  return ask({ title, detail: t("profile.leaveDetail"), yes: t("profile.putAway") });
}
