/** Which of the six lessons a room is having, and the steps taken so far. The room keeps them, for every screen. */

import { forRoom } from "../../api/endpoints";
import { request } from "../../api/request";
import type { RoomView } from "../../api/types";
import { PLANS, type Plan, type Step } from "../../lessons/plans";
import type { Lesson } from "../lesson";

export function planInHand(room: RoomView): { plan: Plan; taken: string[] } | undefined {
  const held = room.teacher?.plan;
  const plan = PLANS.find(({ id }) => id === held?.plan);
  return plan && { plan, taken: held?.taken ?? [] };
}

export function takeUpPlan(lesson: Lesson, plan: Plan | undefined): Promise<void> {
  const body = { plan: plan?.id ?? null };
  return lesson.sendToRoom((pass) => request("put", "/api/rooms/{code}/plan", { ...forRoom(pass), body }));
}

export function noteTaken(lesson: Lesson, step: Step): Promise<void> {
  return lesson.sendToRoom(({ token, code }) =>
    request("put", "/api/rooms/{code}/plan/steps/{step}", { token, params: { path: { code, step } } }),
  );
}
