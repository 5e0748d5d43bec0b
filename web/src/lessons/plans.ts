/** The six lessons. A test has the server's side check what each of them names. */

import type { Schemas, SettingsBody } from "../api/types";
import { type MessageKey, t } from "../locales/text";
import plans from "./plans.json";

export interface Plan {
  id: Schemas["PlanInHand"]["plan"];
  /** A Common Core standard that it works towards. */
  standard?: string;
  /** An empty board, or a ready-made position. */
  warmUp: { variant?: string; position?: string };
  activity: string;
  game: Pick<SettingsBody, "game" | "table_size"> & { variant: string };
  homework: string[];
  /** They are homework too. */
  challenges: string[];
}

export const PLANS = plans as Plan[];

export const MINUTES = { warmUp: 5, activity: 13, game: 18, discussion: 7, homework: 2 };

export type Step = keyof typeof MINUTES;

export const STEPS = Object.keys(MINUTES) as Step[];

type Part = "title" | "aim" | Exclude<Step, "discussion"> | "warmUp.answer" | `${"question" | "answer"}${1 | 2}`;

export function wordsOf({ id }: Plan, part: Part): string {
  return t((part === "warmUp" ? `question.warmUp.${id}` : `plan.${id}.${part}`) as MessageKey);
}

export function headingOf(plan: Plan): string {
  return t("plans.heading", { number: PLANS.indexOf(plan) + 1, title: wordsOf(plan, "title") });
}

export function stepName(step: Step): string {
  return t("plans.step", { step: t(`plans.name.${step}`), minutes: MINUTES[step] });
}
