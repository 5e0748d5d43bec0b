/** Who is learning, and their unfinished work, which lasts through a reload or a pause. */

import * as v from "valibot";
import type { Pass } from "../api/endpoints";
import { inSessionStorage } from "../storage/storedValue";
import type { Work } from "./endpoints";

export interface Learner {
  /** Keeps one person's work from the next one's at a shared device. */
  id(): string;
  /** Sends work with the token that it should count for, if any. */
  send<Answer>(request: (token: string | undefined) => Promise<Answer>, work: Work): Promise<Answer>;
}

export const BLANK: Work = { shapes: [], groups: {} };

const WorkSchema = v.object({ shapes: v.array(v.array(v.string())), groups: v.record(v.string(), v.number()) });
const stored = inSessionStorage("learning", v.record(v.string(), WorkSchema), {});

export function playerIn({ code, token }: Pass, player: string): Learner {
  return { id: () => `${code} ${player}`, send: (request) => request(token) };
}

export function savedWork(learner: Learner, task: string): Work {
  return stored.read()[`${learner.id()} ${task}`] ?? BLANK;
}

export function forgetWork(learner: Learner): void {
  const others = Object.entries(stored.read()).filter(([key]) => !key.startsWith(`${learner.id()} `));
  stored.write(Object.fromEntries(others));
}

export function saveWork(learner: Learner, task: string, work: Work): void {
  stored.write({ ...stored.read(), [`${learner.id()} ${task}`]: work });
}
