/** The path through the challenges. Positions are most of their weight, so those come one theme at a time. */

import { read } from "../../api/request";
import type { Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { t } from "../../locales/text";
import { pupil } from "../../storage/pupil";

export type PathStep = Schemas["PathStep"];
export type Challenge = Schemas["ChallengeView"];
export type Theme = PathStep["theme"];

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

// Neither changes, so going from one challenge to the next needn't wait.
let path: PathStep[] | undefined;
const byTheme = new Map<Theme, Challenge[]>();

let teachersToken: string | undefined;

/** Where solo play is switched off, only a class's teacher and its pupils may read the challenges, for homework. */
export function readChallengesAs(teacher: string): void {
  teachersToken = teacher;
}

function token(): string | undefined {
  return teachersToken ?? pupil.token();
}

/** Every challenge, in the order in which they are suggested. */
export function usePath(): PathStep[] | undefined {
  useFetched(path ? null : "path", async () => {
    path = await read("/api/challenges/path", { token: token() });
    return path;
  });
  return path;
}

export function useTheme(theme: Theme): Challenge[] | undefined {
  useFetched(byTheme.has(theme) ? null : theme, async () => {
    const challenges = await read("/api/challenges", { token: token(), params: { query: { theme } } });
    byTheme.set(theme, challenges);
    return challenges;
  });
  return byTheme.get(theme);
}

export function themesOf(steps: readonly PathStep[]): Theme[] {
  return [...new Set(steps.map(({ theme }) => theme))];
}

export function themeName(theme: Theme): string {
  return t(`theme.${theme}`);
}

export function challengeName({ theme, number }: PathStep): string {
  return t("theme.numbered", { theme: themeName(theme), number });
}
