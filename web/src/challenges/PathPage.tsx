import "./path.css";
import { Link } from "wouter-preact";
import { DIFFICULTIES, type PathStep, type Theme, themeName, themesOf } from "../games/challenges/path";
import { ThemeBadge } from "../games/challenges/ThemeBadge";
import { t } from "../locales/text";
import { ProfilePanel } from "../profile/ProfilePanel";
import { useProfile } from "../profile/useProfile";
import { Banner, Tally } from "./Banner";
import { LevelStar } from "./LevelStar";
import { nextUnsolved } from "./progress";

const STAGES = ["opening", "middle", "ending"] as const;

const STAGE_OF: Record<Theme, (typeof STAGES)[number]> = {
  centre: "opening",
  corners: "opening",
  block: "middle",
  slip: "middle",
  save: "middle",
  finish: "ending",
  trap: "ending",
  win: "ending",
};

/** The themes in the order of a game. No board is drawn here, so it opens at once. */
export function PathPage({ all }: { all: PathStep[] }) {
  const solved = useProfile().view?.challenges ?? [];
  const next = nextUnsolved(all, solved);
  return (
    <div class="challenges stack">
      <Banner title={t("challenges.title")} among={all} solved={solved}>
        {t(next ? "challenges.about" : "challenges.allSolved")}
      </Banner>
      <div class="challenge-path">
        {STAGES.map((stage) => (
          <section key={stage} class="stack">
            <h2>{t(`challenges.stage.${stage}`)}</h2>
            <ol>
              {themesOf(all)
                .filter((theme) => STAGE_OF[theme] === stage)
                .map((theme) => (
                  <li key={theme} aria-current={theme === next?.theme && "step"}>
                    <Stop theme={theme} steps={all.filter((step) => step.theme === theme)} solved={solved} />
                  </li>
                ))}
            </ol>
          </section>
        ))}
      </div>
      <ProfilePanel />
    </div>
  );
}

/** A star is won for each difficulty, by solving all that the theme has of it. */
function Stop({ theme, steps, solved }: { theme: Theme; steps: PathStep[]; solved: string[] }) {
  const left = steps.filter(({ id }) => !solved.includes(id));
  return (
    <Link to={`/challenges/${theme}`} class="challenge-stop">
      <ThemeBadge theme={theme} />
      <span class="challenge-stop-name">
        <strong>{themeName(theme)}</strong>
        <span class="challenge-stars">
          {DIFFICULTIES.map((level) => (
            <LevelStar key={level} empty={left.some(({ difficulty }) => difficulty === level)} />
          ))}
        </span>
      </span>
      <Tally among={steps} solved={solved} />
    </Link>
  );
}
