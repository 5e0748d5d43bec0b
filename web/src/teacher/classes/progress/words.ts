import { listed, t, wordFor } from "../../../locales/text";
import { noonOf } from "../../../progress/days";
import type { Exercise } from "../../../progress/types";
import type { Concern, PupilOverview } from "./endpoints";

/** Less than this is the luck of a few games. */
const REAL_CHANGE = 5;
const MOST_LEVELS = 2;

export function directionOf(change: number | null): "unknown" | "up" | "steady" | "down" {
  if (change === null) {
    return "unknown";
  }
  return Math.abs(change) < REAL_CHANGE ? "steady" : change > 0 ? "up" : "down";
}

export function changeInWords(change: number | null): string {
  return t(`report.change.${directionOf(change)}`, { points: Math.abs(change ?? 0) });
}

export function levelsInWords(levels: PupilOverview["levels"]): string {
  const best = Object.entries(levels).sort(([, one], [, other]) => other - one);
  const each = best.map(([variant, level]) => t("report.level", { level, game: wordFor("variant", variant) }));
  return listed(each.slice(0, MOST_LEVELS)) || t("report.noneYet");
}

export function concernInWords({ code, count, exercise, due }: Concern, nameOf: (one: Exercise) => string): string {
  return t(`concern.${code}`, { count: count ?? 0, name: exercise ? nameOf(exercise) : "", at: due ? noonOf(due) : 0 });
}
