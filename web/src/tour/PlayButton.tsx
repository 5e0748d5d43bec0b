import { t } from "../locales/text";
import { profiles, type TourStop } from "../profile/endpoints";
import { profileView } from "../profile/profile";
import { startGame } from "../profile/starting";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Icon } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { cityOf, readStake } from "./words";

/** Starts a stop's next match, or goes back to it. */
export function PlayButton({ stop }: { stop: TourStop }) {
  const { busy, failure, run } = useAction();
  const underWay = profileView.value?.playing.find(({ purpose }) => purpose === "tour");
  const [playingAt] = readStake(underWay?.stake ?? null);

  const play = () =>
    startGame({
      purpose: "tour",
      page: "/tour/game",
      send: (token, giveUp) => profiles.playTour(token, stop.id, giveUp),
      question: ({ stake }) => ({
        title: t("tour.leaveAsk", { city: cityOf({ id: readStake(stake)[0] }) }),
        detail: t("tour.leaveDetail"),
        yes: t("tour.leave", { city: cityOf(stop) }),
      }),
    });
  const isReplay = stop.trophy && stop.wins + stop.losses === 0;
  return (
    <>
      <button type="button" class="button go large" aria-busy={busy} onClick={() => run(play)}>
        <Icon name="play" />
        {t(playingAt === stop.id ? "profile.resume" : isReplay ? "tour.replay" : "tour.play")}
      </button>
      <ErrorMessage failure={failure} />
    </>
  );
}
