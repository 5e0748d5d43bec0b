/**
 * One person's time at a tab. School devices are shared, so each visit asks whose progress and games the device holds.
 * A visit ends with its tab, at the home page, or after ten minutes without a tap or a key on a screen that calls
 * `useVisit`.
 */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { inSessionStorage } from "../storage/storedValue";
import { useTicks } from "./useTicks";

const ENDS_AFTER_MS = 10 * 60 * 1000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "click"];

const VisitSchema = v.object({
  seenAt: v.number(),
  /** The id of this person's profile: empty if they have none, and null until they have said. */
  profile: v.nullable(v.string()),
  /** Whose the unfinished games from before this visit are. */
  earlierGames: v.picklist(["unasked", "mine", "theirs"]),
  /** The rooms that this person has started or opened. */
  entered: v.array(v.string()),
});

export type Visit = v.InferOutput<typeof VisitSchema>;

const NEW_VISIT: Visit = { seenAt: 0, profile: null, earlierGames: "unasked", entered: [] };
const stored = inSessionStorage("visit", VisitSchema, NEW_VISIT);
const latestChange = signal<Partial<Visit>>({});

function currentVisit(): Visit {
  const visit = stored.read();
  return Date.now() - visit.seenAt < ENDS_AFTER_MS ? visit : NEW_VISIT;
}

export function changeVisit(changes: Partial<Visit>): void {
  stored.write({ ...currentVisit(), ...changes, seenAt: Date.now() });
  latestChange.value = changes;
}

export function endVisit(): void {
  stored.write(NEW_VISIT);
}

export function noteEntered(code: string): void {
  changeVisit({ entered: [...new Set([...currentVisit().entered, code])] });
}

export function isOwnGame({ earlierGames, entered }: Visit, code: string): boolean {
  return earlierGames === "mine" || entered.includes(code);
}

/** Renders again when the visit changes or ends, and keeps it going while somebody uses the screen. */
export function useVisit(): Visit {
  useTicks();
  void latestChange.value;
  useEffect(() => {
    const prolong = () => stored.write({ ...currentVisit(), seenAt: Date.now() });
    for (const sign of SIGNS_OF_USE) {
      addEventListener(sign, prolong, true);
    }
    return () => {
      for (const sign of SIGNS_OF_USE) {
        removeEventListener(sign, prolong, true);
      }
    };
  }, []);
  return currentVisit();
}
