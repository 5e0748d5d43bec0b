import "./activities.css";
import type { ComponentChildren } from "preact";
import { distinct } from "../../games/catalogue";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/page/Page";
import { type Activity, useActivities } from "../endpoints";
import { taskName } from "../words";
import { ActivityPicture } from "./ActivityPicture";

interface Props {
  solved?: readonly string[];
  /** Wraps a card's contents in a link or a button of the class "activity-card". */
  card(activity: Activity, contents: ComponentChildren): ComponentChildren;
}

/** Every activity, by kind. */
export function ActivityShelves({ solved = [], card }: Props) {
  const all = useActivities();
  if (!all) {
    return <Loading />;
  }
  return (
    <div class="activity-shelves">
      {distinct(all.map(({ kind }) => kind)).map((kind) => {
        const shelved = all.filter((activity) => activity.kind === kind);
        return (
          <section key={kind} class="stack" style={{ "--cards": shelved.length }}>
            <h3>{t(`activity.kind.${kind}`)}</h3>
            <ul>
              {shelved.map((activity) => (
                <li key={activity.id}>
                  {card(activity, <Card activity={activity} isSolved={solved.includes(activity.id)} />)}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

function Card({ activity, isSolved }: { activity: Activity; isSolved: boolean }) {
  return (
    <>
      <ActivityPicture activity={activity} />
      {taskName(activity.id)}
      {isSolved && (
        <span class="activity-tick" role="img" aria-label={t("activity.solved")}>
          <Icon name="check" />
        </span>
      )}
    </>
  );
}
