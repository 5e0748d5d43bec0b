import "./try.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/text";
import { played } from "../../memory/played";
import { focusMain } from "../../ui/focus";
import { Announcement, Loading } from "../../ui/Page";
import { Trouble } from "../../ui/Trouble";
import { useAction } from "../../ui/useAction";
import { withProfile } from "../profile/profile";
import { useProfile } from "../profile/useProfile";
import { type Challenge, challenges, type Game } from "./routes";
import { TryInPlay } from "./TryInPlay";

/** Goes on with the profile's unfinished try at this challenge, or starts a new one. */
export function Try({ challenge, all }: { challenge: Challenge; all: Challenge[] }) {
  const { view, loading, failure: profileFailure } = useProfile();
  const [game, setGame] = useState<Game>();
  const { failure, run } = useAction();
  const start = () => run(async () => setGame(await withProfile((token) => challenges.start(token, challenge.id))));
  async function again() {
    await start();
    focusMain();
  }

  useEffect(() => {
    if (!loading && !game) {
      const unfinished = view?.playing.find(({ purpose, stake }) => purpose === "challenge" && stake === challenge.id);
      unfinished ? setGame(unfinished.game) : start();
    }
  }, [loading]);

  // Tries come by the dozen, and would push whole games out of the short list of those played here.
  const previous = useRef(game);
  useEffect(() => {
    if (previous.current) {
      played.forget(previous.current.table_id);
    }
    previous.current = game;
  }, [game]);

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
  return (
    <div class="challenge-try">
      <Trouble failure={failure} />
      <TryInPlay key={game.table_id} challenge={challenge} all={all} game={game} again={again} />
    </div>
  );
}
