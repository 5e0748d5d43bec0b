import { rich, t } from "../../locales/text";
import { ownRooms } from "../../storage/rooms";
import { tokens } from "../../storage/tokens";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/useAction";
import { staff } from "../endpoints";
import type { Account } from "./account";

/** For a site with staff sign-in. */
export function SignIn({ account }: { account: Account }) {
  const leaving = useAction();

  async function signOut() {
    const theirs = [...account.rooms, ...account.classes].map(({ code }) => code);
    await staff.signOut(theirs.flatMap((code) => ownRooms.find(code)?.token ?? []));
    // The next person at this computer mustn't inherit the teacher's rooms. Signing in lists them again.
    ownRooms.forget(theirs);
    await tokens.sync();
    location.reload();
  }

  if (!account.signed_in) {
    return (
      <>
        <p>{t("staff.why")}</p>
        <a class="button large primary" href={staff.signInPage}>
          {t("staff.signIn")}
        </a>
      </>
    );
  }
  return (
    <>
      <div class="row spread">
        <p>{rich("staff.signedIn", { name: <bdi>{account.name}</bdi> })}</p>
        <button type="button" class="button small" onClick={() => leaving.run(signOut)}>
          {t("staff.signOut")}
        </button>
      </div>
      <ErrorMessage failure={leaving.failure} />
      {!account.teacher && <p class="note trouble">{t("staff.notATeacher")}</p>}
    </>
  );
}
