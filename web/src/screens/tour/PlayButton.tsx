import { t } from "../../locales/text";
import { ask } from "../../ui/ConfirmDialog";
import { Icon } from "../../ui/Icon";
import { goTo, path } from "../../ui/navigation";
import { Trouble } from "../../ui/Trouble";
import { useAction } from "../../ui/useAction";
import { profileView, withProfile } from "../profile/profile";
import { profiles, type TourStop } from "../profile/routes";
import { cityOf, readStake } from "./words";

const GAME = "/tour/game";

/** Starts a stop's next match, or goes back to it. */
export function PlayButton({ stop }: { stop: TourStop }) {
  const { busy, failure, run } = useAction();
  const underWay = profileView.value?.playing.find(({ purpose }) => purpose === "tour");
  const [playingAt] = readStake(underWay?.stake ?? null);

  async function play() {
    const question = () => ({
      title: t("tour.leaveAsk", { city: cityOf({ id: playingAt }) }),
      detail: t("tour.leaveDetail"),
      yes: t("tour.leave"),
    });
    if (!underWay || playingAt === stop.id || (await ask(question()))) {
      await withProfile((token) => profiles.playTour(token, stop.id));
      goTo(GAME, path.value === GAME ? "replaceState" : "pushState");
    }
  }
  const isReplay = stop.trophy && stop.wins + stop.losses === 0;
  return (
    <>
      <button type="button" class="button go large" aria-busy={busy} onClick={() => run(play)}>
        <Icon name="play" />
        {t(playingAt === stop.id ? "profile.resume" : isReplay ? "tour.replay" : "tour.play")}
      </button>
      <Trouble failure={failure} />
    </>
  );
}
