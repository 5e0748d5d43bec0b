import "./list.css";
import { Link } from "wouter-preact";
import { useGeometry } from "../board/geometry/useGeometry";
import { Miniature } from "../board/Miniature";
import { GoalMark, goalInWords } from "../games/challenges/goals";
import { type Challenge, DIFFICULTIES, type Theme, themeName } from "../games/challenges/path";
import { t, wordFor } from "../locales/text";
import { useProfile } from "../profile/useProfile";
import { Icon } from "../ui/Icon";
import { BackLink } from "./BackLink";
import { Banner, Tally } from "./Banner";
import { LevelStar } from "./LevelStar";

/** One theme's challenges, from easy to hard. None is locked. */
export function ThemePage({ theme, challenges }: { theme: Theme; challenges: Challenge[] }) {
  const solved = useProfile().view?.challenges ?? [];
  return (
    <div class="challenges stack">
      <BackLink to="/challenges">{t("challenges.all")}</BackLink>
      <Banner title={themeName(theme)} among={challenges} solved={solved}>
        {t(`challenges.why.${theme}`)}
      </Banner>
      {DIFFICULTIES.map((difficulty, level) => {
        const shelved = challenges.filter((challenge) => challenge.difficulty === difficulty);
        return (
          <section key={difficulty} class="challenge-shelf stack">
            <div class="row">
              <h2>{t(`difficulty.${difficulty}`)}</h2>
              <span class="challenge-stars">
                {DIFFICULTIES.slice(0, level + 1).map((each) => (
                  <LevelStar key={each} />
                ))}
              </span>
              <Tally among={shelved} solved={solved} />
            </div>
            <ul>
              {shelved.map((challenge) => (
                <Card key={challenge.id} challenge={challenge} isSolved={solved.includes(challenge.id)} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

function Card({ challenge, isSolved }: { challenge: Challenge; isSolved: boolean }) {
  const { id, number, variant, setup, stars, piece } = challenge;
  const geometry = useGeometry(variant);
  return (
    <li data-solved={isSolved}>
      <Link to={`/challenges/${id}`} class="challenge-card">
        <span class="challenge-number">{t("challenges.count", { count: number })}</span>
        <Miniature variant={variant} pieces={setup} stars={stars} />
        <span class="challenge-name">
          {goalInWords(challenge, geometry)}
          {piece && geometry && <GoalMark challenge={challenge} geometry={geometry} />}
        </span>
        <span class="challenge-game quiet">{wordFor("variant", variant)}</span>
        {isSolved && (
          <span class="challenge-tick" role="img" aria-label={t("challenges.ticked")}>
            <Icon name="check" />
          </span>
        )}
      </Link>
    </li>
  );
}
