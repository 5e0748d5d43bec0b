import { t } from "../locales/text";
import { profiles } from "../profile/endpoints";
import { startGame } from "../profile/starting";
import { useAction } from "../ui/useAction";

export const RATED_GAME = "/rating/game";

export function useStart(variant: string) {
  const { busy, failure, run } = useAction();
  const start = (level: number) =>
    startGame({
      purpose: "rated",
      page: RATED_GAME,
      send: (token, give_up) => profiles.playRated(token, variant, { level, give_up }),
      question: () => ({ title: t("rating.leaveAsk"), detail: t("rating.leaveDetail"), yes: t("rating.leave") }),
    });
  return { busy, failure, start: (level: number) => run(() => start(level)) };
}
