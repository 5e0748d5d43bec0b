/** The screens outside class, by the first part of their path. Each is loaded when it is first shown. */

import type { ComponentType } from "preact";
import { loadSoloWords } from "../locales/switching";
import { lazyScreen } from "../ui/lazyScreen";

type SoloScreen = ComponentType<{ rest: string }>;

function withWords(load: () => Promise<SoloScreen>): SoloScreen {
  return lazyScreen(async () => (await Promise.all([load(), loadSoloWords()]))[0]);
}

export const SOLO_SCREENS = new Map([
  ["play", withWords(async () => (await import("./quick/QuickScreen")).QuickScreen)],
  ["giant", withWords(async () => (await import("./giant/GiantScreen")).GiantScreen)],
  ["tour", withWords(async () => (await import("./tour/TourScreen")).TourScreen)],
  ["rating", withWords(async () => (await import("./rating/RatingScreen")).RatingScreen)],
  ["challenges", withWords(async () => (await import("./challenges/ChallengesScreen")).ChallengesScreen)],
  ["study", withWords(async () => (await import("./study/StudyScreen")).StudyScreen)],
]);
