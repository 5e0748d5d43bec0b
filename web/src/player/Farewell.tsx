import { Link } from "wouter-preact";
import type { Failure } from "../api/failure";
import type { RoomView } from "../api/types";
import { explain, t } from "../locales/text";
import { Podiums } from "../podium/Podiums";
import { namesIn } from "../room/names";
import { Announcement } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";

/** The room has closed, or no longer has this child in it. */
export function Farewell({ shutOut, room }: { shutOut?: Failure; room?: RoomView }) {
  const title = shutOut ? explain(shutOut) : t("player.closed");
  useTitle(title);
  return (
    <>
      <Announcement title={title}>
        {shutOut?.code === "removed" && <p>{t("door.stay")}</p>}
        <Link to="/" class="button primary">
          {t("app.home")}
        </Link>
      </Announcement>
      {room && (
        <div class="round-results">
          <Podiums podiums={room.podiums} nameOf={namesIn(room)} />
        </div>
      )}
    </>
  );
}
