import * as v from "valibot";
import { randomKey } from "../../api/request";
import { t } from "../../locales/text";
import { browserSlot } from "../../memory/slot";
import { Announcement, Page } from "../../ui/Page";
import { Trouble } from "../../ui/Trouble";
import { useAction } from "../../ui/useAction";
import { useTitle } from "../../ui/useTitle";
import { opening } from "../solo/routes";
import { enter } from "./entering";

const keySlot = browserSlot("guestKey", v.string(), "");

/** Where a friend's link leads. It takes a press, so that merely opening the link uses nothing up and starts no clock. */
export function GuestDoor() {
  const { busy, failure, run } = useAction();
  useTitle(t("guest.title"));
  const join = async () => enter(await opening.asGuest(location.hash.slice(1, 200), retryKey()), { replace: true });
  return (
    <Page>
      <Announcement title={t("guest.title")} mood={failure ? "asleep" : "awake"}>
        <p>{t("guest.detail")}</p>
        <button type="button" class="button large go" disabled={busy} onClick={() => run(join)}>
          {t("guest.join")}
        </button>
        <Trouble failure={failure} />
      </Announcement>
    </Page>
  );
}

/** With the same key, a link that this browser has used gives it the same seat again. */
function retryKey(): string {
  if (!keySlot.read()) {
    keySlot.write(randomKey());
  }
  return keySlot.read();
}
