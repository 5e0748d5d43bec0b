import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { useGeometry } from "../board/geometry/useGeometry";
import { cellsInWords } from "../board/words";
import { type Challenge, challengeName, type PathStep } from "../games/challenges/path";
import { t } from "../locales/text";
import { Confetti } from "../podium/Confetti";
import { BackToHomework, homeworkPage } from "../profile/homework";
import { profileView } from "../profile/profile";
import { RecoveryOffer } from "../profile/RecoveryOffer";
import { say } from "../table/commentary/liveRegion";
import { Cat } from "../ui/Cat";
import { Icon } from "../ui/Icon";
import { Loading } from "../ui/page/Page";
import type { ChallengeGame, OutcomeView } from "./endpoints";
import { Hint } from "./Hint";
import { nextUnsolved } from "./progress";

export interface TryProps {
  challenge: Challenge;
  all: PathStep[];
  game: ChallengeGame;
  again(): void;
}

interface Ending {
  outcome: OutcomeView["outcome"];
  wayOut: OutcomeView["way_out"];
}

/** How a finished try went, and where to go from it. */
export function TryOutcome({ outcome, wayOut, ...props }: TryProps & Partial<Ending>) {
  const geometry = useGeometry(props.challenge.variant);
  if (!geometry || !outcome || outcome === "open") {
    return <Loading />;
  }
  if (outcome === "solved") {
    return <Solved {...props} />;
  }
  const mark = wayOut ? t("challenges.wayOut", { cells: cellsInWords(geometry.named(wayOut)) }) : "";
  return <Missed {...props} why={t(`challenges.missed.${outcome}`)} mark={mark} />;
}

function Solved({ challenge, all, again }: TryProps) {
  const next = nextUnsolved(all, profileView.value?.challenges ?? [], challenge);
  const praise = t(next ? `challenges.praise.${challenge.goal}` : "challenges.allSolved");
  useEffect(() => say(`${t("challenges.solved")} ${praise}`), []);
  return (
    <>
      <Confetti />
      <section class="challenge-outcome podium-card card">
        <Cat colour="yellow" mood="happy" crowned />
        <h2>{t("challenges.solved")}</h2>
        <p>{praise}</p>
        {homeworkPage() ? (
          <BackToHomework look="large sunny" />
        ) : (
          <>
            {next && next.theme !== challenge.theme && <p>{t("challenges.newTheme", { name: challengeName(next) })}</p>}
            <Link to={next ? `/challenges/${next.id}` : "/challenges"} class="button large sunny">
              {t(next ? "challenges.next" : "challenges.all")}
            </Link>
          </>
        )}
        <button type="button" class="button" onClick={again}>
          {t("challenges.replay")}
        </button>
      </section>
      <RecoveryOffer />
    </>
  );
}

function Missed({ challenge, all, again, why, mark }: TryProps & { why: string; mark: string }) {
  const next = nextUnsolved(all, profileView.value?.challenges ?? [], challenge);
  useEffect(() => say(`${t("challenges.notYet")} ${why} ${mark}`), []);
  return (
    <section class="challenge-outcome card">
      <Cat colour="purple" />
      <h2>{t("challenges.notYet")}</h2>
      <p>
        {why} <span class="visually-hidden">{mark}</span>
      </p>
      <button type="button" class="button large go" onClick={again}>
        <Icon name="turn" />
        {t("challenges.again")}
      </button>
      <p class="note">{t(`challenges.tip.${challenge.goal}`)}</p>
      <Hint challenge={challenge} />
      {next && !homeworkPage() && (
        <Link to={`/challenges/${next.id}`} class="button">
          {t("challenges.skip")}
        </Link>
      )}
    </section>
  );
}
