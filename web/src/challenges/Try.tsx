import "./try.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Challenge, challengeName, type PathStep } from "../games/challenges/path";
import { t } from "../locales/text";
import { homeworkPage } from "../profile/homework";
import { withProfile } from "../profile/profile";
import { gameInTheWay } from "../profile/starting";
import { useLeaveWithProfile, useProfile } from "../profile/useProfile";
import { played } from "../storage/played";
import { ErrorMessage } from "../ui/ErrorMessage";
import { focusMain, useFocusOnChange } from "../ui/page/focus";
import { goTo } from "../ui/page/navigation";
import { Announcement, Loading } from "../ui/page/Page";
import { useAction } from "../ui/useAction";
import { type ChallengeGame, challenges } from "./endpoints";
import { TryInPlay } from "./TryInPlay";

/** Goes on with the profile's unfinished try at this challenge, or starts a new one. */
export function Try({ challenge, all }: { challenge: Challenge; all: PathStep[] }) {
  const { view, loading, failure: profileFailure } = useProfile();
  const [game, setGame] = useState<ChallengeGame>();
  const { busy, failure, run } = useAction();
  const start = (giveUp?: string) =>
    run(async () => setGame(await withProfile((token) => challenges.start(token, challenge.id, giveUp))));
  async function startOver(giveUp?: ChallengeGame) {
    await start(giveUp?.table_id);
    focusMain();
  }
  const again = () => startOver(game);
  useLeaveWithProfile(homeworkPage() ?? "/challenges");

  useEffect(() => {
    if (!loading && !game) {
      const unfinished = view?.playing.find(({ purpose, stake }) => purpose === "challenge" && stake === challenge.id);
      unfinished ? setGame(unfinished.game) : start();
    }
  }, [loading]);

  // Forget the previous try. A player makes dozens, which would push full games out of the device's list of games.
  const previous = useRef(game);
  useEffect(() => {
    if (previous.current) {
      played.forget(previous.current.table_id);
    }
    previous.current = game;
  }, [game]);

  const inTheWay = gameInTheWay(failure, "challenge");
  const replaced = view?.ended.some(({ table_id, by }) => table_id === game?.table_id && by === "starting_another");
  useFocusOnChange(`${Boolean(inTheWay)} ${replaced}`);
  if (inTheWay) {
    const name = challengeName(all.find(({ id }) => id === inTheWay.stake) ?? challenge);
    const homework = homeworkPage();
    const itsPage = `${homework ? `${homework}/challenge` : "/challenges"}/${inTheWay.stake}`;
    const goOn = () => (inTheWay.stake === challenge.id ? run(async () => setGame(inTheWay.game)) : goTo(itsPage));
    return (
      <Announcement title={t("challenges.underWay", { name })} mood="awake">
        <button type="button" class="button go" onClick={goOn}>
          {t("profile.resume")}
        </button>
        <button type="button" class="button" onClick={() => startOver(inTheWay.game)}>
          {t("challenges.giveUp", { name: challengeName(challenge) })}
        </button>
      </Announcement>
    );
  }
  if (replaced) {
    return busy ? (
      <Loading />
    ) : (
      <Announcement title={t("profile.replaced")}>
        <ErrorMessage failure={failure} />
        <button type="button" class="button primary" onClick={again}>
          {t("challenges.again")}
        </button>
      </Announcement>
    );
  }
  if (!game) {
    return failure ? (
      <Announcement title={t("challenges.cantStart")}>
        <ErrorMessage failure={failure} />
        <button type="button" class="button primary" onClick={again}>
          {t("challenges.again")}
        </button>
      </Announcement>
    ) : (
      <>
        <ErrorMessage failure={loading ? profileFailure : undefined} />
        <Loading />
      </>
    );
  }
  return (
    <div class="challenge-try">
      <ErrorMessage failure={failure} />
      <TryInPlay key={game.table_id} challenge={challenge} all={all} game={game} again={again} />
    </div>
  );
}
