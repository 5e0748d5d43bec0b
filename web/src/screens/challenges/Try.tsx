import "./try.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/text";
import { focusMain } from "../../ui/focus";
import { Announcement, Loading } from "../../ui/Page";
import { Trouble } from "../../ui/Trouble";
import { useAction } from "../../ui/useAction";
import { refreshProfile, withProfile } from "../profile/profile";
import { useProfile } from "../profile/useProfile";
import { SoloGame } from "../solo/SoloGame";
import { GoalStrip } from "./GoalStrip";
import { Outcome } from "./Outcome";
import { type Challenge, challenges, type Game } from "./routes";

/** Goes on with the profile's unfinished try at this challenge, or starts a new one. */
export function Try({ challenge, all }: { challenge: Challenge; all: Challenge[] }) {
  const { view, loading, failure: profileFailure } = useProfile();
  const [game, setGame] = useState<Game>();
  const { failure, run } = useAction();
  const start = () => run(async () => setGame(await withProfile((token) => challenges.start(token, challenge.id))));
  const again = () => start().then(focusMain);

  useEffect(() => {
    if (!loading && !game) {
      const unfinished = view?.playing.find(({ purpose, stake }) => purpose === "challenge" && stake === challenge.id);
      unfinished ? setGame(unfinished.game) : start();
    }
  }, [loading]);

  if (!game) {
    return failure ? (
      <Announcement title={t("challenges.cantStart")}>
        <Trouble failure={failure} />
        <button type="button" class="button primary" onClick={again}>
          {t("challenges.again")}
        </button>
      </Announcement>
    ) : (
      <>
        <Trouble failure={loading ? profileFailure : undefined} />
        <Loading />
      </>
    );
  }
  const number = all.indexOf(challenge) + 1;
  return (
    <div class="challenge-try">
      <Trouble failure={failure} />
      <SoloGame
        key={game.table_id}
        game={game}
        podium={false}
        canResign={false}
        heading={(table) => <GoalStrip challenge={challenge} number={number} table={table} again={again} />}
        onOver={refreshProfile}
        onGone={again}
      >
        <Outcome challenge={challenge} all={all} game={game} again={again} />
      </SoloGame>
    </div>
  );
}
