import "./list.css";
import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { challengeName, type PathStep } from "../games/challenges/path";
import { t } from "../locales/text";
import { Cat } from "../ui/Cat";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/page/useTitle";
import { nextUnsolved } from "./progress";

interface Progress {
  among: PathStep[];
  solved: string[];
}

/** The head of the path or of a theme: how far the player has come, and the one thing to do next. */
export function Banner({ title, among, solved, children }: Progress & { title: string; children: ComponentChildren }) {
  useTitle(title);
  const next = nextUnsolved(among, solved);
  return (
    <header class="challenges-head card">
      <Cat colour="orange" mood={next ? "awake" : "happy"} crowned={!next} />
      <div class="stack">
        <h1>{title}</h1>
        <p>{children}</p>
        <Tally among={among} solved={solved} />
      </div>
      {next && (
        <Link to={`/challenges/${next.id}`} class="button large sunny">
          <Icon name="play" />
          {t("challenges.play", { name: challengeName(next) })}
        </Link>
      )}
    </header>
  );
}

export function Tally({ among, solved }: Progress) {
  const count = among.filter(({ id }) => solved.includes(id)).length;
  return (
    <p class="challenge-tally">
      <span class="challenge-meter" style={{ "--share": `${(100 * count) / among.length}%` }} />
      {t("challenges.tally", { count, total: among.length })}
    </p>
  );
}
