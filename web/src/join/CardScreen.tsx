import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { explain, t } from "../locales/text";
import { land, showCard } from "../room/byCard";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { useAction } from "../ui/useAction";

/** Where a card's QR code leads. The code comes after the `#`, and leaves the address bar at once. */
export function CardScreen() {
  useTitle(t("join.title"));
  const { failure, run } = useAction();

  useEffect(() => {
    function takeCard() {
      const card = location.hash.slice(1);
      history.replaceState(null, "", location.pathname);
      run(async () => {
        await (card && showCard(card, false));
        await land({ replace: true });
      });
    }
    takeCard();
    addEventListener("hashchange", takeCard);
    return () => removeEventListener("hashchange", takeCard);
  }, []);

  return (
    <Page>
      {failure ? (
        <Announcement title={explain(failure)}>
          <Link to="/" class="button primary">
            {t("app.home")}
          </Link>
        </Announcement>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
