import type { VNode } from "preact";
import type { Activity } from "../endpoints";
import type { Working } from "./useWork";

export interface KindProps {
  activity: Activity;
  working: Working;
  /** Takes the controls' place once the activity is solved. */
  wayOn: VNode | false;
}
