import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../api/failure";

/** Incremented whenever the operator may have signed in or out, so that the console checks again. */
export const entryChanges = signal(0);

interface Fetched<Answer> {
  answer?: Answer;
  failure?: Failure;
}

/** Unlike the children's pages, the console says when a request fails: that is what an operator came to learn. */
export function useAnswer<Answer>(key: string, fetchIt: () => Promise<Answer>) {
  const [outcome, setOutcome] = useState<Fetched<Answer>>({});
  const [tries, setTries] = useState(0);
  const latest = useRef(fetchIt);
  latest.current = fetchIt;

  useEffect(() => {
    let wanted = true;
    latest.current().then(
      (answer) => wanted && setOutcome({ answer }),
      (error) => wanted && setOutcome({ failure: noted(Failure.from(error)) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);

  return { ...outcome, again: () => setTries((count) => count + 1) };
}

function noted(failure: Failure): Failure {
  if (failure.code === "sign_in_needed") {
    entryChanges.value++;
  }
  return failure;
}
