/** The screens outside class, by the first part of their path. Each is loaded when it is first shown. */

import type { ComponentType } from "preact";
import { loadSoloWords } from "../locales/switching";
import { lazyScreen } from "../ui/lazyScreen";
import { IfSwitchedOn } from "./solo/IfSwitchedOn";

type SoloScreen = ComponentType<{ rest: string }>;

function withWords(load: () => Promise<SoloScreen>): SoloScreen {
  return lazyScreen(async () => (await Promise.all([load(), loadSoloWords()]))[0]);
}

function switchable(load: () => Promise<SoloScreen>): SoloScreen {
  const Screen = withWords(load);
  return (props) => (
    <IfSwitchedOn>
      <Screen {...props} />
    </IfSwitchedOn>
  );
}

export const SOLO_SCREENS = new Map([
  ["play", switchable(async () => (await import("./quick/QuickScreen")).QuickScreen)],
  ["giant", withWords(async () => (await import("./giant/GiantScreen")).GiantScreen)],
  ["tour", switchable(async () => (await import("./tour/TourScreen")).TourScreen)],
  ["rating", switchable(async () => (await import("./rating/RatingScreen")).RatingScreen)],
  ["challenges", switchable(async () => (await import("./challenges/ChallengesScreen")).ChallengesScreen)],
  ["study", switchable(async () => (await import("./study/StudyScreen")).StudyScreen)],
]);
