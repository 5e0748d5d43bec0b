import { t } from "../../locales/text";
import { ask } from "../../ui/ConfirmDialog";
import { goTo, path } from "../../ui/navigation";
import { useAction } from "../../ui/useAction";
import { profileView, refreshProfile, withProfile } from "../profile/profile";
import { profiles } from "../profile/routes";

export const RATED_GAME = "/rating/game";

export function useStart(variant: string) {
  const { busy, failure, run } = useAction();

  async function start(level: number) {
    // Another tab or device may have a game under way, which this one would lose.
    await refreshProfile();
    const underWay = profileView.value?.playing.some(({ purpose }) => purpose === "rated");
    const question = { title: t("rating.leaveAsk"), detail: t("rating.leaveDetail"), yes: t("rating.leave") };
    if (!underWay || (await ask(question))) {
      await withProfile((token) => profiles.playRated(token, variant, level));
      goTo(RATED_GAME, path.value === RATED_GAME ? "replaceState" : "pushState");
    }
  }
  return { busy, failure, start: (level: number) => run(() => start(level)) };
}
