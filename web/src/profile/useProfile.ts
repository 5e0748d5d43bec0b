import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useFetched } from "../api/useFetched";
import { useTicks } from "../solo/useTicks";
import { goTo } from "../ui/page/navigation";
import type { UnfinishedGame } from "./endpoints";
import { heldId, profileFailure, profileToken, profileView, refreshProfile } from "./profile";
import { chosenTable } from "./starting";

/**
 * Follows the profile, which its other devices can change too.
 * `view` is undefined while it is `loading`, and on a device that has no profile.
 */
export function useProfile() {
  const token = profileToken.value;
  const ticks = useTicks();
  useEffect(() => void refreshProfile(), [token, ticks]);
  return { view: profileView.value, loading: token !== undefined && !profileView.value, failure: profileFailure.value };
}

/** Fetches data again whenever the profile changes. It never returns data about another subject or profile. */
export function useProfileData<Answer>(subject: string, fetchIt: (token: string | undefined) => Promise<Answer>) {
  const token = profileToken.value;
  const key = `${subject} ${token}`;
  const fetched = useFetched(`${key} ${profileView.value?.version}`, async () => ({
    key,
    answer: await fetchIt(token),
  }));
  return fetched?.key === key ? fetched.answer : undefined;
}

/** The game under way. It stays once it is over, to show how it ended, until another is chosen in this tab. */
export function useGameFor(purpose: UnfinishedGame["purpose"]) {
  const { view, loading } = useProfile();
  const shown = useRef<UnfinishedGame>();
  const underWay = view?.playing.find((game) => game.purpose === purpose);
  const isChosen = chosenTable.value === underWay?.game.table_id;
  if (underWay && (!shown.current || isChosen)) {
    shown.current = underWay;
  }
  return { playing: shown.current, loading };
}

/** Leaves a game's page when its profile is erased, or put away in another tab. */
export function useLeaveWithProfile(to: string): void {
  const id = heldId.value;
  const owner = useRef(id);
  useLayoutEffect(() => {
    owner.current ||= id;
    if (owner.current !== id) {
      goTo(to, { replace: true });
    }
  }, [id]);
}
