import * as v from "valibot";
import { randomKey } from "../api/request";
import { t } from "../locales/text";
import { soloGames } from "../solo/endpoints";
import { enterQuickPlay } from "../solo/quickPlay";
import { inLocalStorage } from "../storage/storedValue";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Announcement, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { useAction } from "../ui/useAction";

const storedKey = inLocalStorage("guestKey", v.string(), "");

/** Where a friend's link leads. It takes a press, so that merely opening the link uses nothing up and starts no clock. */
export function GuestDoor() {
  const { busy, failure, run } = useAction();
  useTitle(t("guest.title"));
  const join = async () =>
    enterQuickPlay(await soloGames.asGuest(location.hash.slice(1, 200), retryKey()), { replace: true });
  return (
    <Page>
      <Announcement title={t("guest.title")} mood={failure ? "asleep" : "awake"}>
        <p>{t("guest.detail")}</p>
        <button type="button" class="button large go" disabled={busy} onClick={() => run(join)}>
          {t("guest.join")}
        </button>
        <ErrorMessage failure={failure} />
      </Announcement>
    </Page>
  );
}

/** With the same key, a link that this browser has used gives it the same seat again. */
function retryKey(): string {
  if (!storedKey.read()) {
    storedKey.write(randomKey());
  }
  return storedKey.read();
}
