import { useLayoutEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Failure } from "../api/failure";
import { t, wordFor } from "../locales/text";
import { useLiveRoom } from "../room/useLiveRoom";
import { pupil } from "../storage/pupil";
import type { Seat } from "../storage/seats";
import { cancelConfirmation } from "../ui/dialogs/ConfirmDialog";
import { useStayOnBack } from "../ui/page/navigation";
import { Loading, Page } from "../ui/page/Page";
import { Interlude } from "./Interlude";
import { LessonStage, ownTable } from "./LessonStage";
import { OwnName } from "./OwnName";
import { usePupilsSeat } from "./usePupilsSeat";

interface Props {
  seat: Seat;
  onShutOut(why: Failure): void;
}

export function InRoom({ seat, onShutOut }: Props) {
  const live = useLiveRoom(seat);
  const room = live.room.value;
  const shutOut = live.shutOut.value;
  const name = room?.players.find(({ id }) => id === seat.playerId)?.name ?? seat.name;
  const table = room && ownTable(room, seat.playerId);
  const lessonOver = room?.status === "closed" || room?.adjourned === true;
  const midGame = !lessonOver && table !== undefined && live.tables.value[table.id]?.status !== "finished";

  useLayoutEffect(() => {
    if (shutOut) {
      cancelConfirmation();
      onShutOut(shutOut);
    }
  }, [shutOut, onShutOut]);

  useStayOnBack(midGame);
  usePupilsSeat(seat, room);

  const bar = (
    <>
      {table && (
        <span class="where one-line">
          {t("player.where", { number: table.number, game: wordFor("variant", table.variant) })}
        </span>
      )}
      <OwnName name={name} />
      {seat.byCard && !midGame && pupil.token() && (
        <Link to="/me" class="button small">
          {t("player.myPage")}
        </Link>
      )}
    </>
  );
  return (
    <Page bar={bar} homeLink={lessonOver} offline={live.offline.value}>
      {room ? (
        <Interlude live={live} room={room} table={table && live.tables.value[table.id]}>
          <LessonStage live={live} room={room} me={seat.playerId} name={name} />
        </Interlude>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
