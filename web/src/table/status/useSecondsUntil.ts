import { useEffect, useState } from "preact/hooks";
import { secondsUntil } from "../../api/live/clock";

const TICK_MS = 250;

/** Counts down by the server's clock, drawing again once a second. */
export function useSecondsUntil(deadline: string): number {
  const seconds = secondsUntil(deadline);
  const [, redrawFor] = useState(seconds);
  useEffect(() => {
    const timer = setInterval(() => redrawFor(secondsUntil(deadline)), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return seconds;
}
