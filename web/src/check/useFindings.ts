import { useEffect, useState } from "preact/hooks";
import { type Finding, PROBES } from "./probes";

export type Check = keyof typeof PROBES;
type FindingsByCheck = Partial<Record<Check, Finding>>;

export const CHECKS = Object.keys(PROBES) as Check[];

/** Each check's prerequisite. If that failed, the check is skipped, since it would blame the wrong thing. */
const NEEDS: Partial<Record<Check, Check>> = {
  answers: "http",
  authorization: "answers",
  methods: "answers",
  delay: "http",
  ready: "http",
};

/** Runs the probes one at a time, so that none adds to the delay that another measures. */
export function useFindings() {
  const [findings, setFindings] = useState<FindingsByCheck>({});
  const outcomes = CHECKS.map((check) => findings[check]?.outcome);

  useEffect(() => {
    const next = CHECKS.find((check) => !findings[check]);
    if (next) {
      const need = NEEDS[next];
      const testable = !need || findings[need]?.outcome === "passed";
      const finding = testable ? PROBES[next]() : Promise.resolve<Finding>({ outcome: "untested" });
      finding.then((found) => setFindings({ ...findings, [next]: found }));
    }
  }, [findings]);

  const worst = (["failed", "limited"] as const).find((outcome) => outcomes.includes(outcome)) ?? "passed";
  const running = outcomes.includes(undefined);
  return { findings, verdict: running ? "running" : worst, runAgain: () => running || setFindings({}) };
}
