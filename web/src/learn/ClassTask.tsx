import { signal } from "@preact/signals";
import { t } from "../locales/text";
import { useFocusOnChange } from "../ui/page/focus";
import { Loading } from "../ui/page/Page";
import { ActivityBench } from "./activities/ActivityBench";
import { GUIDED_GAME, useActivities } from "./endpoints";
import { Explorer } from "./explorer/Explorer";
import { GuidedGame } from "./guide/GuidedGame";
import type { Learner } from "./learner";

/** What a child has gone on to, by learner and task. It is kept out here, so that it lasts through a pause or a question. */
const goneOnTo = signal<Record<string, string>>({});
const EXPLORER = "explorer";

interface Props {
  task: string;
  /** The game that the class is about to play. */
  variant: string;
  learner: Learner;
}

/** What the teacher has set. A child who finishes early gets a harder one of its kind, and then the explorer. */
export function ClassTask({ task, variant, learner }: Props) {
  const all = useActivities();
  const key = `${learner.id()} ${task}`;
  const current = goneOnTo.value[key] ?? task;
  useFocusOnChange(current);
  const activity = all?.find(({ id }) => id === current);
  const harder = activity && all?.slice(all.indexOf(activity) + 1).find(({ kind }) => kind === activity.kind);
  function goOn() {
    goneOnTo.value = { ...goneOnTo.value, [key]: harder?.id ?? EXPLORER };
  }
  const onward = (
    <button type="button" class="button large go" onClick={goOn}>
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
  if (current === EXPLORER) {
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
