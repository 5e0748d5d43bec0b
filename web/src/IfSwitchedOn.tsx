import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { useSoloSwitch } from "./api/soloSwitch";
import { useFetched } from "./api/useFetched";
import { loadSoloText } from "./locales/switching";
import { t } from "./locales/text";
import { Announcement, Loading, Page } from "./ui/page/Page";
import { useTitle } from "./ui/page/useTitle";

const loadErasing = async () => (await Promise.all([import("./profile/Erasing"), loadSoloText()]))[0];

/** Shows a screen outside class, unless the district has switched those off. */
export function IfSwitchedOn({ children }: { children: ComponentChildren }) {
  const on = useSoloSwitch();
  const eraseOffer = useFetched(on === false ? "erasing" : null, loadErasing);
  useTitle(on === false ? t("problem.switched_off") : undefined);
  if (on) {
    return <>{children}</>;
  }
  return (
    <Page>
      {on === undefined ? (
        <Loading />
      ) : (
        <Announcement title={t("problem.switched_off")}>
          <p>{t("home.stillOn")}</p>
          <Link to="/practice" class="button primary">
            {t("join.practise")}
          </Link>
          <Link to="/" class="button">
            {t("app.home")}
          </Link>
          {eraseOffer && <eraseOffer.EraseOffer />}
        </Announcement>
      )}
    </Page>
  );
}
