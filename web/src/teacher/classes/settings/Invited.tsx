import { useState } from "preact/hooks";
import * as v from "valibot";
import { Link } from "wouter-preact";
import { t } from "../../../locales/text";
import { ownRooms } from "../../../storage/rooms";
import { inSessionStorage } from "../../../storage/storedValue";
import { goTo } from "../../../ui/page/navigation";
import { Announcement } from "../../../ui/page/Page";
import { useTitle } from "../../../ui/page/useTitle";
import type { Account } from "../../entry/account";
import { Act } from "../Act";
import { teachers } from "../endpoints";

/** Signing in leaves the page, and comes back without the part of its address after the `#`. */
const stored = inSessionStorage("classInvitation", v.string(), "");

/** Where a co-teacher's link leads. It takes a press, so that a mail program's preview can't use the link up. */
export function Invited({ code, account, isTheirs }: { code: string; account: Account; isTheirs: boolean }) {
  useTitle(t("invited.title"));
  const [invitation] = useState(() => {
    stored.write(location.hash.slice(1) || stored.read());
    return stored.read();
  });

  async function accept() {
    ownRooms.add(await teachers.join(code, invitation));
    stored.write("");
    goTo(`/class/${code}`, { replace: true });
  }

  return (
    <Announcement title={t(isTheirs ? "problem.already_its_teacher" : "invited.title")} mood="awake">
      {isTheirs ? (
        <Link to={`/class/${code}`} class="button primary">
          {t("class.open")}
        </Link>
      ) : account.sign_in && !account.signed_in ? (
        <a class="button large primary" href={`/auth/sign-in?next=/class/${code}/invitation`}>
          {t("staff.signIn")}
        </a>
      ) : (
        <Act look="large go" act={accept}>
          {t("invited.accept")}
        </Act>
      )}
    </Announcement>
  );
}
