import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../api/failure";

const POLL_MS = 1500;

/** Asks again and again, and at once when the key changes. It goes on through an outage, and stops at a refusal. */
export function usePolled<Answer>(key: string | number, fetchIt: () => Promise<Answer>) {
  const [state, setState] = useState<{ answer?: Answer; refusal?: Failure }>({});
  const latest = useRef(fetchIt);
  latest.current = fetchIt;

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function poll() {
      const result = await latest.current().catch(Failure.from);
      if (!wanted) {
        return;
      }
      if (!(result instanceof Failure)) {
        setState({ answer: result });
      } else if (!result.retryable) {
        setState({ refusal: result });
        return;
      }
      timer = setTimeout(poll, POLL_MS);
    }
    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  return state;
}
