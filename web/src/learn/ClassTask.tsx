import { useState } from "preact/hooks";
import { t } from "../locales/text";
import { useFocusOnChange } from "../ui/page/focus";
import { Loading } from "../ui/page/Page";
import { ActivityBench } from "./activities/ActivityBench";
import { GUIDED_GAME, useActivities } from "./endpoints";
import { Explorer } from "./explorer/Explorer";
import { GuidedGame } from "./guide/GuidedGame";
import type { Learner } from "./learner";

interface Props {
  task: string;
  /** The game that the class is about to play. */
  variant: string;
  learner: Learner;
}

/** What the teacher has set. A child who finishes early gets a harder one of its kind, and then the explorer. */
export function ClassTask({ task, variant, learner }: Props) {
  const all = useActivities();
  const [current, setCurrent] = useState<string | undefined>(task);
  useFocusOnChange(current ?? "");
  const activity = all?.find(({ id }) => id === current);
  const harder = activity && all?.slice(all.indexOf(activity) + 1).find(({ kind }) => kind === activity.kind);
  const onward = (
    <button type="button" class="button large go" onClick={() => setCurrent(harder?.id)}>
      {t(harder ? "activity.harder" : "explorer.open")}
    </button>
  );
  if (current === GUIDED_GAME) {
    return (
      <GuidedGame variant={variant} learner={learner}>
        {onward}
      </GuidedGame>
    );
  }
  if (!current) {
    return <Explorer />;
  }
  return activity ? (
    <ActivityBench key={current} activity={activity} learner={learner}>
      {onward}
    </ActivityBench>
  ) : (
    <Loading />
  );
}
