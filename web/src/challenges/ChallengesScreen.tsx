import { Link } from "wouter-preact";
import { type PathStep, type Theme, usePath, useTheme } from "../games/challenges/path";
import { t } from "../locales/text";
import { IfOwner } from "../profile/IfOwner";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { PathPage } from "./PathPage";
import { ThemePage } from "./ThemePage";
import { Try } from "./Try";

export function ChallengesScreen({ id }: { id?: string }) {
  return (
    <IfOwner>
      <Challenges id={id} />
    </IfOwner>
  );
}

function Challenges({ id }: { id?: string }) {
  const all = usePath();
  if (!all || !id) {
    return <Page>{all ? <PathPage all={all} /> : <Loading />}</Page>;
  }
  const step = all.find((each) => each.id === id || each.theme === id);
  return <Page>{step ? <InTheme id={id} theme={step.theme} all={all} /> : <Unknown />}</Page>;
}

/** The id is a challenge's, or else the theme's own. */
function InTheme({ id, theme, all }: { id: string; theme: Theme; all: PathStep[] }) {
  const challenges = useTheme(theme);
  if (!challenges) {
    return <Loading />;
  }
  const challenge = challenges.find((each) => each.id === id);
  return challenge ? (
    <Try key={id} challenge={challenge} all={all} />
  ) : (
    <ThemePage theme={theme} challenges={challenges} />
  );
}

function Unknown() {
  useTitle(t("challenges.title"));
  return (
    <Announcement title={t("problem.unknown_challenge")}>
      <Link to="/challenges" class="button primary">
        {t("challenges.all")}
      </Link>
    </Announcement>
  );
}
