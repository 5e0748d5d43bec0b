/** Where a learner is in the guided game, and what the coach says there. */

import type { ComponentChildren } from "preact";
import type { Failure } from "../../api/failure";
import { unlessOver } from "../../api/outage";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Geometry } from "../../board/geometry/geometry";
import { poseOn } from "../../board/geometry/pieceOn";
import { explain, t, wordFor } from "../../locales/text";
import type { Play } from "../../table/hand/usePlay";
import type { Remark } from "../Coach";
import type { Guide, GuideStep } from "../endpoints";

/** The move that was asked for so that it could be refused. */
export interface Mistake {
  cells: string[];
  why: Failure;
  onward(): void;
}

export interface Stage {
  guide: Guide;
  step: GuideStep;
  done: number;
  finished: boolean;
  mistake: Mistake | undefined;
  again(): void;
  after: ComponentChildren;
}

/** The one thing that the hand has to do next. */
export type Nudge = "pick" | "turn" | "flip" | "place";

export function nudgeFor({ step }: Stage, { hand }: Play): Nudge {
  const held = hand.held.value;
  const wanted = poseOn(hand.geometry, step.cells)?.orientation;
  if (!held) {
    return "pick";
  }
  if (step.kind === "block" || held.orientation === wanted) {
    return "place";
  }
  const turns = [held.orientation];
  for (const way of turns) {
    const next = held.piece.orientations[way]?.turn ?? way;
    if (!turns.includes(next)) {
      turns.push(next);
    }
  }
  return turns.some((way) => way === wanted) ? "turn" : "flip";
}

export function titleOf({ guide, step, finished, mistake }: Stage, geometry: Geometry): string {
  if (finished || mistake) {
    return t(finished ? "guide.finished" : "guide.notAllowed");
  }
  return t(`guide.step.${step.kind}`, {
    contact: contactIn(geometry),
    rival: wordFor("colour", geometry.colourName(guide.rival)),
  });
}

export function remarkOn(stage: Stage, play: Play): Remark {
  const { geometry } = play.hand;
  const refusal = stage.mistake?.why ?? unlessOver(play.refusal);
  const words = {
    contact: contactIn(geometry),
    block: String(stage.step.kind === "block"),
    touch: String(matchMedia("(pointer: coarse)").matches),
  };
  if (stage.finished) {
    return { tone: "good", text: t("guide.finished.text", words) };
  }
  if (refusal) {
    return { tone: "trouble", text: wordFor("problem", `${refusal.code}.${geometry.variant.tile}`, explain(refusal)) };
  }
  const nudge = nudgeFor(stage, play);
  if (nudge === "place" && play.hand.byKeyboard.value) {
    return { tone: "tip", text: t("guide.nudge.keys") };
  }
  return { tone: "tip", text: t(`guide.nudge.${nudge}`, words) };
}

function contactIn(geometry: Geometry): string {
  return geometry instanceof CubeGeometry ? "face" : geometry.variant.contact;
}
