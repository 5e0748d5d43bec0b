import "./challengePicker.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useGeometry } from "../../board/geometry/useGeometry";
import { Miniature } from "../../board/Miniature";
import { t, wordFor } from "../../locales/text";
import { GoalMark, goalInWords } from "./goals";
import {
  type Challenge,
  challengeName,
  DIFFICULTIES,
  type Theme,
  themeName,
  themesOf,
  usePath,
  useTheme,
} from "./path";
import { ThemeBadge } from "./ThemeBadge";

interface Props {
  /** Puts a card's contents in whatever chooses it. */
  card(challenge: Challenge, contents: ComponentChildren): ComponentChildren;
}

/** For the teacher: the themes, and the challenges of one of them, from easy to hard. */
export function ChallengePicker({ card }: Props) {
  const themes = themesOf(usePath() ?? []);
  const [chosen, choose] = useState<Theme>();
  const shown = chosen ?? themes[0];
  return (
    <div class="challenge-picker stack">
      <div class="row">
        {themes.map((theme) => (
          <button
            key={theme}
            type="button"
            class="button small"
            aria-pressed={theme === shown}
            onClick={() => choose(theme)}
          >
            <ThemeBadge theme={theme} />
            {themeName(theme)}
          </button>
        ))}
      </div>
      {shown && <Shelves key={shown} theme={shown} card={card} />}
    </div>
  );
}

function Shelves({ theme, card }: Props & { theme: Theme }) {
  const challenges = useTheme(theme) ?? [];
  return (
    <div class="challenge-picker-shelves stack">
      {DIFFICULTIES.map((difficulty) => (
        <div key={difficulty} class="stack">
          <p class="challenge-picker-level">{t(`difficulty.${difficulty}`)}</p>
          <ul aria-label={t(`difficulty.${difficulty}`)}>
            {challenges
              .filter((challenge) => challenge.difficulty === difficulty)
              .map((challenge) => (
                <li key={challenge.id}>{card(challenge, <Contents challenge={challenge} />)}</li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function Contents({ challenge }: { challenge: Challenge }) {
  const { variant, setup, stars, piece } = challenge;
  const geometry = useGeometry(variant);
  return (
    <span class="challenge-picker-card">
      <Miniature variant={variant} pieces={setup} stars={stars} />
      <strong>{challengeName(challenge)}</strong> <span>{goalInWords(challenge, geometry)}</span>{" "}
      {piece && geometry && <GoalMark challenge={challenge} geometry={geometry} />}
      <small>{wordFor("variant", variant)}</small>
    </span>
  );
}
