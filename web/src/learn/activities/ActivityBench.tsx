import "./activities.css";
import type { ComponentChildren } from "preact";
import { t } from "../../locales/text";
import { WayOn } from "../Coach";
import type { Activity } from "../endpoints";
import type { Learner } from "../learner";
import { FindShapes } from "./FindShapes";
import { LayPieces } from "./LayPieces";
import { SortPieces } from "./SortPieces";
import { useWork } from "./useWork";

const KINDS = { find: FindShapes, sort: SortPieces, fill: LayPieces, perimeter: LayPieces };

interface Props {
  activity: Activity;
  learner: Learner;
  /** Buttons for when it is solved. */
  children?: ComponentChildren;
}

/** One activity. Give each its own key. */
export function ActivityBench({ activity, learner, children }: Props) {
  const working = useWork(activity, learner);
  const Kind = KINDS[activity.kind];
  const wayOn = working.solved && (
    <WayOn>
      {children}
      <button type="button" class="button" onClick={working.startAgain}>
        {t("learn.again")}
      </button>
    </WayOn>
  );
  return <Kind activity={activity} working={working} wayOn={wayOn} />;
}
