import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "./failure";

const RETRY_MS = 1500;

/**
 * Fetches again whenever the key changes, and keeps trying through an outage. A null key fetches nothing.
 * The last answer stays until the next one comes, so that the page doesn't flicker.
 */
export function useFetched<Answer>(key: string | null, fetchIt: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const latest = useRef(fetchIt);
  latest.current = fetchIt;

  useEffect(() => {
    let wanted = key !== null;
    async function keepTrying() {
      if (!wanted) {
        return;
      }
      const result = await latest.current().catch(Failure.from);
      if (result instanceof Failure) {
        wanted &&= result.retryable;
        setTimeout(keepTrying, RETRY_MS);
      } else if (wanted) {
        setAnswer(result);
      }
    }
    keepTrying();
    return () => {
      wanted = false;
    };
  }, [key]);

  return answer;
}
