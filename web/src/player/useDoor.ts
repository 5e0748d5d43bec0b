import { useEffect, useRef, useState } from "preact/hooks";
import { anyone, type Pass } from "../api/endpoints";
import { Failure } from "../api/failure";

const WAITING_POLL_MS = 1000;
const REMOVED_POLL_MS = 3000;

/** Whether to stop asking. The teacher can undo a removal, but every other refusal is final. */
function isFinal(refusal: Failure | undefined): boolean {
  return refusal !== undefined && refusal.code !== "removed";
}

/** Asks until the teacher lets this device in, or the answer is a final no. */
export function useDoor({ code, token }: Pass, shutOut: Failure | undefined, onLetIn: (playerId: string) => void) {
  const [refusal, setRefusal] = useState(shutOut);
  const [offline, setOffline] = useState(false);
  const letIn = useRef(onLetIn);
  letIn.current = onLetIn;
  const settled = isFinal(refusal);
  const pause = refusal ? REMOVED_POLL_MS : WAITING_POLL_MS;

  useEffect(() => {
    let wanted = true;
    let timer = settled ? undefined : setTimeout(knock, pause);
    async function knock() {
      const answer = await anyone.door({ code, token }).catch(Failure.from);
      if (!wanted) {
        return;
      }
      timer = setTimeout(knock, pause);
      setOffline(answer instanceof Failure && answer.retryable);
      if (!(answer instanceof Failure)) {
        if (answer.player_id) {
          letIn.current(answer.player_id);
        }
      } else if (!answer.retryable) {
        setRefusal(answer);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, token, settled, pause]);

  return { refusal, offline };
}
