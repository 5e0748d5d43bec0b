import { Link } from "wouter-preact";
import { useFetched } from "../api/useFetched";
import { t } from "../locales/text";
import { IfOwner } from "../profile/IfOwner";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { ChallengeList } from "./ChallengeList";
import { challenges } from "./endpoints";
import { Try } from "./Try";

export function ChallengesScreen({ id }: { id?: string }) {
  return (
    <IfOwner>
      <Challenges id={id} />
    </IfOwner>
  );
}

function Challenges({ id }: { id?: string }) {
  const all = useFetched("challenges", challenges.list) ?? challenges.known();
  if (!all || !id) {
    return <Page>{all ? <ChallengeList all={all} /> : <Loading />}</Page>;
  }
  const challenge = all.find((each) => each.id === id);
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
