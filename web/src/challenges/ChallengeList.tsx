import "./list.css";
import { Link } from "wouter-preact";
import { Miniature } from "../board/Miniature";
import { t, wordFor } from "../locales/text";
import { ProfilePanel } from "../profile/ProfilePanel";
import { useProfile } from "../profile/useProfile";
import { Cat } from "../ui/Cat";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/page/useTitle";
import type { Challenge } from "./endpoints";
import { GoalBadge } from "./GoalBadge";
import { nextUnsolved } from "./progress";

const STARS = { easy: 1, medium: 2, hard: 3 };
const STAR = "M12 2l3 6.5 7 .9-5.2 4.9 1.4 7L12 17.8l-6.2 3.5 1.4-7L2 9.4l7-.9z";

export function ChallengeList({ all }: { all: Challenge[] }) {
  useTitle(t("challenges.title"));
  const solved = useProfile().view?.challenges ?? [];
  const next = nextUnsolved(all, solved);
  return (
    <div class="challenges stack">
      <header class="challenges-head card">
        <Cat colour="orange" mood={next ? "awake" : "happy"} crowned={!next} />
        <div class="stack">
          <h1>{t("challenges.title")}</h1>
          <p>{t(next ? "challenges.about" : "challenges.allSolved")}</p>
          <Tally among={all} solved={solved} />
        </div>
        {next && (
          <Link to={`/challenges/${next.id}`} class="button large sunny">
            <Icon name="play" />
            {t("challenges.play", { number: all.indexOf(next) + 1 })}
          </Link>
        )}
      </header>
      {[...new Set(all.map(({ difficulty }) => difficulty))].map((difficulty) => (
        <Shelf key={difficulty} difficulty={difficulty} all={all} solved={solved} />
      ))}
      <ProfilePanel />
    </div>
  );
}

function Shelf({ difficulty, all, solved }: Pick<Challenge, "difficulty"> & { all: Challenge[]; solved: string[] }) {
  const shelved = all.filter((challenge) => challenge.difficulty === difficulty);
  return (
    <section class="challenge-shelf stack">
      <div class="row">
        <h2>{t(`challenges.${difficulty}`)}</h2>
        <span class="challenge-stars">
          {Array.from({ length: STARS[difficulty] }, (_, star) => (
            <svg key={star} class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={STAR} />
            </svg>
          ))}
        </span>
        <Tally among={shelved} solved={solved} />
      </div>
      <ul>
        {shelved.map((challenge) => (
          <Card key={challenge.id} challenge={challenge} all={all} isSolved={solved.includes(challenge.id)} />
        ))}
      </ul>
    </section>
  );
}

function Card({ challenge, all, isSolved }: { challenge: Challenge; all: Challenge[]; isSolved: boolean }) {
  return (
    <li data-solved={isSolved}>
      <Link to={`/challenges/${challenge.id}`} class="challenge-card">
        <span class="challenge-number">{t("challenges.count", { count: all.indexOf(challenge) + 1 })}</span>
        <Miniature variant={challenge.variant} pieces={challenge.setup} />
        <span class="challenge-name">
          <GoalBadge goal={challenge.goal} />
          <strong>{t(`challenges.name.${challenge.goal}`)}</strong>
        </span>
        <span class="challenge-game quiet">{wordFor("variant", challenge.variant)}</span>
        {isSolved && (
          <span class="challenge-tick" role="img" aria-label={t("challenges.ticked")}>
            <Icon name="check" />
          </span>
        )}
      </Link>
    </li>
  );
}

function Tally({ among, solved }: { among: Challenge[]; solved: string[] }) {
  const count = among.filter(({ id }) => solved.includes(id)).length;
  return (
    <p class="challenge-tally">
      <span class="challenge-meter" style={{ "--share": `${(100 * count) / among.length}%` }} />
      {t("challenges.tally", { count, total: among.length })}
    </p>
  );
}
