import { useEffect, useState } from "preact/hooks";
import { Failure } from "../api/failure";

const ASK_AGAIN_MS = 1000;

/** Asks until the computer has finished. It goes on through an outage, and stops at any other failure. */
export function useWhenReady<Answer extends { status: "working" | "ready" }>(key: string, ask: () => Promise<Answer>) {
  const [state, setState] = useState<{ key?: string; answer?: Answer; failure?: Failure }>({});
  useEffect(() => {
    let wanted = true;
    async function keepAsking() {
      const result = wanted && (await ask().catch(Failure.from));
      if (!result || !wanted) {
        return;
      }
      if (result instanceof Failure ? result.retryable && result.code !== "broken" : result.status === "working") {
        setTimeout(keepAsking, ASK_AGAIN_MS);
      } else {
        setState(result instanceof Failure ? { key, failure: result } : { key, answer: result });
      }
    }
    keepAsking();
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}
