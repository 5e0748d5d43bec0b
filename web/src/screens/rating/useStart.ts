import { t } from "../../locales/text";
import { useAction } from "../../ui/useAction";
import { profiles } from "../profile/routes";
import { startGame } from "../profile/starting";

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
