import { useFetched } from "../../api/useFetched";
import { t } from "../../locales/text";
import { Link } from "../../ui/navigation";
import { Announcement, Loading, Page } from "../../ui/Page";
import { useTitle } from "../../ui/useTitle";
import { IfOwner } from "../profile/IfOwner";
import { ChallengeList } from "./ChallengeList";
import { challenges } from "./routes";
import { Try } from "./Try";

export function ChallengesScreen({ rest }: { rest: string }) {
  return (
    <IfOwner>
      <Challenges rest={rest} />
    </IfOwner>
  );
}

function Challenges({ rest }: { rest: string }) {
  const all = useFetched("challenges", challenges.list) ?? challenges.known();
  if (!all || !rest) {
    return <Page>{all ? <ChallengeList all={all} /> : <Loading />}</Page>;
  }
  const challenge = all.find(({ id }) => id === rest);
  return <Page>{challenge ? <Try challenge={challenge} all={all} /> : <Unknown />}</Page>;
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
