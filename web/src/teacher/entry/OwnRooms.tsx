import { Link } from "wouter-preact";
import { useFetched } from "../../api/useFetched";
import { rich, t } from "../../locales/text";
import { useLiveRoom } from "../../room/useLiveRoom";
import { type OwnRoom, ownRooms } from "../../storage/rooms";
import { tokens } from "../../storage/tokens";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { classLessons } from "../classes/useClass";
import { LessonIcon } from "../controls/LessonIcon";
import { formatName } from "../formats/MoreWays";
import { useRoomRemembered } from "./useRoomRemembered";

/** The rooms of the teacher's account, and those that this browser remembers. */
export function OwnRooms({ listed }: { listed: OwnRoom[] }) {
  useFetched("restored", () => tokens.restored());
  const remembered = ownRooms.all().filter(({ code }) => !listed.some((room) => room.code === code));
  const rooms = [...listed, ...remembered]
    .filter(({ code }) => !classLessons.value.has(code))
    .sort((one, other) => other.openedAt - one.openedAt);
  return rooms.length === 0 ? null : (
    <section class="own-rooms card stack">
      <h2>{t("open.yourRooms")}</h2>
      <ul class="stack">
        {rooms.map((room) => (
          <Room key={room.code} own={room} forgettable={!listed.includes(room)} />
        ))}
      </ul>
    </section>
  );
}

/** An account's rooms aren't forgettable one by one: they go when the teacher signs out. */
function Room({ own, forgettable }: { own: OwnRoom; forgettable: boolean }) {
  const { code, openedAt } = own;
  const live = useLiveRoom(own.closed ? undefined : own);
  useRoomRemembered(live);
  const room = live?.room.value;
  const closed = own.closed || room?.status === "closed";

  async function forget() {
    const detail = t("forget.detail", { closed: String(closed) });
    if (await ask({ title: rich("forget.question", { code: <bdi>{code}</bdi> }), detail, yes: t("forget.yes") })) {
      ownRooms.forget([code]);
    }
  }

  return (
    <li>
      <Link to={`/teach/${code}`} class={closed ? "button" : "button sunny"}>
        <strong>
          <bdi>{code}</bdi>
        </strong>
        <span>{t("open.openedAt", { at: openedAt, closed: String(closed) })}</span>
        {room?.settings.format && <span class="saved-mark">{formatName(room.settings.format)}</span>}
        {room?.saved_until && (
          <span class="saved-mark">{t("open.saved", { until: Date.parse(room.saved_until) })}</span>
        )}
      </Link>
      {!closed && (
        <Link to={`/teach/${code}/desk`} class="button">
          <LessonIcon name="lock" />
          {t("desk.title")}
        </Link>
      )}
      {forgettable && (
        <button type="button" class="button" onClick={forget}>
          {t("forget.button")}
        </button>
      )}
    </li>
  );
}
