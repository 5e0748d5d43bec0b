import { useEffect, useRef } from "preact/hooks";
import { useFetched } from "../../api/useFetched";
import { held, profileTrouble, profileView, refreshProfile } from "./profile";
import type { UnfinishedGame } from "./routes";

const RETRY_MS = 1500;

/** `view` is undefined while it is `loading`, and on a device that has no profile. */
export function useProfile() {
  const token = held.value?.token;
  const failure = profileTrouble.value;

  useEffect(() => void refreshProfile(), [token]);
  useEffect(() => {
    const retry = failure?.passing ? setTimeout(refreshProfile, RETRY_MS) : undefined;
    return () => clearTimeout(retry);
  }, [failure]);

  return { view: profileView.value, loading: token !== undefined && !profileView.value, failure };
}

/** Something that differs by profile. An answer about another subject, or another profile, is never shown. */
export function useOwn<Answer>(subject: string, fetchIt: (token: string | undefined) => Promise<Answer>) {
  const token = held.value?.token;
  const key = `${subject} ${token}`;
  const fetched = useFetched(key, async () => ({ key, answer: await fetchIt(token) }));
  return fetched?.key === key ? fetched.answer : undefined;
}

/** The game under way. It stays once it is over, so that its result can be shown, until another takes its place. */
export function useGameFor(purpose: UnfinishedGame["purpose"]) {
  const { view, loading } = useProfile();
  const latest = useRef<UnfinishedGame>();
  const underWay = view?.playing.find((game) => game.purpose === purpose);
  if (!held.value || (underWay && underWay.game.table_id !== latest.current?.game.table_id)) {
    latest.current = underWay;
  }
  return { playing: latest.current, loading };
}
