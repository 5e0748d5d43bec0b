/** Which of the six lessons a room is having, and the steps taken so far. It lasts through a reload of the tab. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { PLANS, type Plan, type Step } from "../../lessons/plans";
import { inSessionStorage } from "../../storage/storedValue";

const Schema = v.nullable(v.object({ room: v.string(), plan: v.string(), taken: v.array(v.string()) }));
const stored = inSessionStorage("lessonPlan", Schema, null);
const current = signal(stored.read());

export function planInHand(room: string): { plan: Plan; taken: string[] } | undefined {
  const held = current.value;
  const plan = PLANS.find(({ id }) => held?.room === room && held.plan === id);
  return plan && { plan, taken: held?.taken ?? [] };
}

export function takeUpPlan(room: string, plan: Plan | undefined): void {
  keep(plan ? { room, plan: plan.id, taken: [] } : null);
}

export function noteTaken(step: Step): void {
  keep(current.value && { ...current.value, taken: [...new Set([...current.value.taken, step])] });
}

function keep(value: v.InferOutput<typeof Schema>): void {
  stored.write(value);
  current.value = value;
}
