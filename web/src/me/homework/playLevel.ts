import { t } from "../../locales/text";
import { profiles } from "../../profile/endpoints";
import { profileView, refreshProfile } from "../../profile/profile";
import { startGame } from "../../profile/starting";
import { goTo } from "../../ui/page/navigation";

/** Starts a rated game against that level, or goes on with the one that they left. */
export async function playLevel(homework: string, variant: string, level: number): Promise<void> {
  const page = `/homework/${homework}/level`;
  await refreshProfile();
  const left = profileView.value?.playing.find(({ purpose }) => purpose === "rated");
  if (left?.variant === variant && left.level === level) {
    goTo(page);
    return;
  }
  await startGame({
    purpose: "rated",
    page,
    send: (token, give_up) => profiles.playRated(token, variant, { level, give_up }),
    question: () => ({ title: t("me.level.leaveAsk"), detail: t("me.level.leaveDetail"), yes: t("me.level.leave") }),
  });
}
