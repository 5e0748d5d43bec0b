import { useLayoutEffect } from "preact/hooks";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView, TableView } from "../api/types";
import { useGeometry } from "../board/geometry/useGeometry";
import { t } from "../locales/text";
import { ownPodium } from "../podium/places";
import { namesAt, namesIn } from "../room/names";
import { podiumInWords } from "../table/commentary/commentary";
import { say } from "../table/commentary/liveRegion";
import { placementsAt, playAt } from "../table/liveTable";
import { PlayTable } from "../table/PlayTable";
import { headline } from "../table/status/headline";
import { usePresence } from "../table/usePresence";
import { cancelConfirmation } from "../ui/dialogs/ConfirmDialog";
import { useTitle } from "../ui/page/useTitle";

export function ClassTable({
  live,
  room,
  table,
  me,
}: {
  live: LiveRoom;
  room: RoomView;
  table: TableView;
  me: string;
}) {
  const nameOf = namesAt(room, table, useGeometry(table.variant));
  const placements = placementsAt(live, table);
  usePresence(live, table, me);
  useTitle(t("player.tab", { state: headline(table, nameOf, me), name: nameOf(me) }));

  // The class game takes over from practice, and from whatever practice had on screen.
  useLayoutEffect(() => {
    cancelConfirmation();
    scrollTo(0, 0);
  }, []);

  // The podiums take the table's place, which a screen reader wouldn't notice by itself.
  useLayoutEffect(() => () => sayPodium(live.room.peek(), me), [live, me]);

  const saved = room.adjourned && room.saved_until ? { until: room.saved_until, code: room.code } : undefined;
  const context = {
    table,
    me,
    placements,
    nameOf,
    play: playAt(live, table),
    bell: room.adjourned ? null : room.bell,
    saved,
  };
  return <PlayTable context={context} whenOver={t(room.club ? "table.over" : "advice.over")} />;
}

function sayPodium(room: RoomView | undefined, me: string): void {
  const own = room && ownPodium(room, me);
  if (room && own) {
    say(podiumInWords(own, namesIn(room)));
  }
}
