import { effect, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import { LiveRoom } from "../api/live/liveRoom";
import { played } from "../storage/played";
import { pupil } from "../storage/pupil";
import { seats } from "../storage/seats";

/** Follows a room for as long as the component is shown. */
export function useLiveRoom(pass: Pass): LiveRoom;
export function useLiveRoom(pass: Pass | undefined): LiveRoom | undefined;
export function useLiveRoom(pass: Pass | undefined): LiveRoom | undefined {
  const code = pass?.code;
  const token = pass?.token;
  const live = useMemo(() => (code && token ? new LiveRoom({ code, token }) : undefined), [code, token]);
  useEffect(() => {
    live?.connect();
    return () => live?.disconnect();
  }, [live]);
  useEffect(() => live && effect(() => notePlayed(live)), [live]);
  useEffect(() => live && effect(() => void (live.room.value && seats.follow(live.room.value))), [live]);
  return live;
}

function notePlayed({ pass, room, tables }: LiveRoom): void {
  const you = room.value?.you;
  const table = tables.value[room.value?.tables.find(({ players }) => you && players.includes(you))?.id ?? ""];
  if (table) {
    played.note(pass, table, you ?? undefined, untracked(pupil.token) !== undefined);
  }
}
