import type { SeatView, TableView } from "../../api/types";
import { t } from "../../locales/text";
import { minutesAndSeconds } from "./Clock";
import { useSecondsUntil } from "./useSecondsUntil";

/** What a seat has left of its clock for the whole game. */
export function GameClock({ table, seat, me }: { table: TableView; seat: SeatView; me?: string }) {
  const { deadline, seconds_left: frozen, status } = table;
  const isStopped = seat.computer || seat.stand_in || seat.out_of_time || status === "finished";
  if (typeof seat.seconds_left !== "number" || isStopped) {
    return null;
  }
  const theirs = seat.player_id !== me;
  if (table.to_move !== seat.player_id) {
    return <Face seconds={Math.ceil(seat.seconds_left)} theirs={theirs} />;
  }
  return deadline ? (
    <Running deadline={deadline} most={Math.ceil(seat.seconds_left)} theirs={theirs} />
  ) : (
    <Face seconds={Math.ceil(frozen ?? seat.seconds_left)} theirs={theirs} />
  );
}

function Running({ deadline, most, theirs }: { deadline: string; most: number; theirs: boolean }) {
  return <Face seconds={Math.min(useSecondsUntil(deadline), most)} theirs={theirs} />;
}

function Face({ seconds, theirs }: { seconds: number; theirs: boolean }) {
  // Another player may have private extra time, so their clock never shows zero.
  return seconds === 0 && theirs ? null : (
    <span class="seat-clock">
      <span class="visually-hidden">{t("clock.left")}</span>
      <bdi>{minutesAndSeconds(seconds)}</bdi>
    </span>
  );
}
