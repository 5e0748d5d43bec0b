import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, cancelConfirmation } from "../ui/dialogs/ConfirmDialog";
import { useAction } from "../ui/useAction";

/** Asks first, and afterwards gives the focus to `outcome`, since the button that had it may be gone. */
export function useConfirmedAction() {
  const outcome = useRef<HTMLParagraphElement>(null);
  const { run, failure } = useAction();

  // Going back a page withdraws the question, which would otherwise be about something that is no longer shown.
  useLayoutEffect(() => cancelConfirmation, []);

  function confirm(question: Parameters<typeof ask>[0], act: () => Promise<unknown>) {
    return run(async () => {
      if (await ask(question)) {
        await act();
        outcome.current?.focus();
      }
    });
  }

  return { confirm, failure, outcome };
}
