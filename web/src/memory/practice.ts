import type { Pass } from "../api/routes";
import { tabSlot } from "./slot";

export interface PracticeChoice {
  variant: string;
  level: number;
}

export interface PracticeMemory {
  choice: PracticeChoice;
  /** Missing until the first move, which is what makes the server store a game. */
  game?: Pass & { playerId: string; tableId: string };
}

export const FIRST_CHOICE: PracticeChoice = { variant: "duo", level: 2 };

/** Empty until a game is chosen or begun. */
export const practiceSlot = tabSlot<PracticeMemory | null>("practice", null, { choice: FIRST_CHOICE });
