/** A pupil's ways in: from their card to the lesson that is on, or to their own page. */

import { useEffect } from "preact/hooks";
import { pupils } from "../api/endpoints";
import type { OwnView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { pupil } from "../storage/pupil";
import { seats } from "../storage/seats";
import { tokens } from "../storage/tokens";
import { goTo } from "../ui/page/navigation";

const POLL_MS = 3000;

export async function showCard(card: string, onOwnDevice: boolean): Promise<void> {
  pupil.signIn((await pupils.showCard(card)).token, onOwnDevice);
}

export async function enterAsPupil(code: string, options?: { replace: boolean }): Promise<void> {
  const { token, player_id, number } = await pupils.join(pupil.token() ?? "", code);
  const seat = { code, token, playerId: player_id, name: "", joinedAt: Date.now(), knock: number ?? undefined };
  seats.sit({ ...seat, byCard: true });
  goTo(`/room/${code}`, options);
}

/** If the lesson won't have them, their own page says why. */
export async function land(options?: { replace: boolean }): Promise<void> {
  const lesson = (await pupil.refresh())?.under_way;
  const toOwnPage = () => goTo("/me", options);
  await (lesson && !lesson.saved ? enterAsPupil(lesson.code, options).catch(toOwnPage) : toOwnPage());
}

/** The pupil who is signed in, kept up to date. It is `loading` until that is known. */
export function usePupil(): { own: OwnView | undefined; loading: boolean } {
  const restored = useFetched("restored", () => tokens.restored());
  const token = pupil.token();
  useEffect(() => {
    const refresh = () => void (token && pupil.refresh().catch(() => {}));
    refresh();
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  }, [token]);
  return { own: pupil.own(), loading: token ? !pupil.own() : !restored };
}
