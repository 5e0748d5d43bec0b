import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../../api/failure";
import { outageEnded } from "../../api/outage";
import { type Activity, learning, type MarkedWork, type Work } from "../endpoints";
import { BLANK, type Learner, savedWork, saveWork } from "../learner";

export type Working = ReturnType<typeof useWork>;

/** A learner's work on an activity, and what the server last said of it. */
export function useWork({ id }: Activity, learner: Learner) {
  const [state, setState] = useState<{ work: Work; marked?: MarkedWork }>(() => ({ work: savedWork(learner, id) }));
  const latest = useRef(state.work);

  function keep(work: Work, marked?: MarkedWork): void {
    latest.current = work;
    saveWork(learner, id, work);
    setState({ work, marked });
  }

  const mark = (work: Work) => learner.send((token) => learning.handIn(token, id, work), work);

  /** Has it marked in the background, for work that needs no leave, such as taking a piece back. */
  async function revise(work: Work): Promise<void> {
    keep(work);
    const marked = await mark(work).catch(Failure.from);
    if (latest.current !== work) {
      return;
    }
    if (!(marked instanceof Failure)) {
      keep(work, marked);
    } else if (marked.isOutage) {
      await outageEnded(marked);
      await revise(latest.current);
    }
  }

  useEffect(() => void revise(state.work), []);

  return {
    ...state,
    solved: state.marked?.verdict.code === "solved",
    mark,
    keep,
    revise,
    startAgain: () => revise({ ...BLANK }),
  };
}
