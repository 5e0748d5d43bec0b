import "./learn.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Link } from "wouter-preact";
import { useSoloSwitch } from "../../api/soloSwitch";
import { useCatalogue } from "../../games/catalogue";
import { t, wordFor } from "../../locales/text";
import { FIRST_CHOICE, storedPractice } from "../../practice/storage";
import { BackToHomework, homeworkPage } from "../../profile/homework";
import { IfOwner } from "../../profile/IfOwner";
import { heldId, profileToken, refreshProfile, withProfile } from "../../profile/profile";
import { Announcement, Loading, Page } from "../../ui/page/Page";
import { useTitle } from "../../ui/page/useTitle";
import { ActivityBench } from "../activities/ActivityBench";
import { useActivities } from "../endpoints";
import { Explorer } from "../explorer/Explorer";
import { GuidedGame } from "../guide/GuidedGame";
import { forgetWork, type Learner } from "../learner";
import { taskName } from "../words";
import { Contents } from "./Contents";

const VISITOR: Learner = { id: () => "", send: (request) => request(undefined) };

/** Learning alone. It stays on where a district has switched off play outside class. */
export function LearnScreen({ part, id }: { part?: string; id?: string }) {
  if (part === "game" && id) {
    return <FirstGame variant={id} />;
  }
  if (part === "activities" && id) {
    return (
      <IfOwner>
        <OneActivity id={id} />
      </IfOwner>
    );
  }
  if (part === "pieces") {
    return (
      <Part title={t("explorer.title")}>
        <Explorer />
      </Part>
    );
  }
  return <Contents onArrival={() => forgetWork(VISITOR)} />;
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  const bar = homeworkPage() ? (
    <BackToHomework look="small" />
  ) : (
    <Link to="/learn" class="button small">
      {t("learn.back")}
    </Link>
  );
  return (
    <Page bar={bar}>
      <h1 class="visually-hidden">{title}</h1>
      {children}
    </Page>
  );
}

function FirstGame({ variant }: { variant: string }) {
  const forms = useCatalogue();
  const practise = () => storedPractice.write({ choice: { ...FIRST_CHOICE, variant } });
  if (!forms?.some((form) => form.variant === variant)) {
    return (
      <Part title={t("guide.title")}>{forms ? <Announcement title={t("problem.not_found")} /> : <Loading />}</Part>
    );
  }
  return (
    <Part title={`${t("guide.title")} · ${wordFor("variant", variant)}`}>
      <GuidedGame variant={variant} learner={VISITOR}>
        <Link to="/practice" class="button large go" onClick={practise}>
          {t("join.practise")}
        </Link>
      </GuidedGame>
    </Part>
  );
}

function OneActivity({ id }: { id: string }) {
  const all = useActivities();
  const mayOpenProfile = useSoloSwitch();
  const learner = useMemo(() => ownerOfProfile(mayOpenProfile === true), [mayOpenProfile]);
  const activity = all?.find((each) => each.id === id);
  const next = activity && all?.[all.indexOf(activity) + 1];
  if (!activity || mayOpenProfile === undefined) {
    const unknown = all && !activity;
    return (
      <Part title={t("home.learn")}>
        {unknown ? <Announcement title={t("problem.unknown_activity")} /> : <Loading />}
      </Part>
    );
  }
  return (
    <Part title={taskName(id)}>
      <ActivityBench activity={activity} learner={learner}>
        {homeworkPage() ? (
          <BackToHomework look="large go" />
        ) : (
          <Link to={next ? `/learn/activities/${next.id}` : "/learn"} class="button large go">
            {t(next ? "activity.next" : "learn.back")}
          </Link>
        )}
      </ActivityBench>
    </Part>
  );
}

/** As with challenges, no profile is made until there is something to keep in it. */
function ownerOfProfile(mayOpen: boolean): Learner {
  return {
    id: () => heldId.value,
    async send(request, { shapes, groups }) {
      const token = profileToken.value;
      if (!token) {
        return mayOpen && shapes.length + Object.keys(groups).length > 0 ? withProfile(request) : request(undefined);
      }
      try {
        return await request(token);
      } catch (error) {
        // The profile may have been erased, or its token may need renewing.
        void refreshProfile();
        throw error;
      }
    },
  };
}
