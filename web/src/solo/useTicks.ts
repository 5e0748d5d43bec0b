import { useEffect, useState } from "preact/hooks";

const EVERY_MS = 4000;

/** Counts up every few seconds while the tab is in view, and as it comes back into view. */
export function useTicks(): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    function tick() {
      if (!document.hidden) {
        setTicks((count) => count + 1);
      }
    }
    const timer = setInterval(tick, EVERY_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return ticks;
}
