import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { consoleLocation, noteEvent } from "../location";

// Safari throws if a page rewrites its address too often, as dragging the slider would.
const ADDRESS_SETTLES_MS = 400;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Which of a replay's events is shown, from 0. The address follows it, so a link can point at one event. */
export function useStep(table: string, count: number) {
  const linked = consoleLocation.value;
  const within = (step: number) => Math.max(0, Math.min(count - 1, step));
  const asLinked = () => within((Number.parseInt(linked.event ?? "", 10) || count) - 1);
  const [step, setStep] = useState(asLinked);

  useLayoutEffect(() => setStep(asLinked()), [linked]);

  useEffect(() => {
    const timer = setTimeout(() => noteEvent(table, step + 1), ADDRESS_SETTLES_MS);
    return () => clearTimeout(timer);
  }, [table, step]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const change = KEYS[event.key];
      const isOthers = event.target instanceof HTMLInputElement || event.altKey || event.metaKey || event.ctrlKey;
      if (change && !isOthers) {
        event.preventDefault();
        setStep((present) => within(present + change));
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [count]);

  return [step, (wanted: number) => setStep(within(wanted))] as const;
}
