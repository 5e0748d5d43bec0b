import { useLayoutEffect, useState } from "preact/hooks";

const DURATION_MS = 400;

/** A number that glides to each new value, or jumps for somebody who has asked for less motion. */
export function useEased(goal: number): number {
  const [shown, setShown] = useState(goal);
  useLayoutEffect(() => {
    if (shown === goal || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      setShown(goal);
      return;
    }
    const began = performance.now();
    let frame = requestAnimationFrame(function glide() {
      const left = Math.max(0, 1 - (performance.now() - began) / DURATION_MS);
      setShown(goal + (shown - goal) * left ** 3);
      frame = left ? requestAnimationFrame(glide) : frame;
    });
    return () => cancelAnimationFrame(frame);
  }, [goal]);
  return shown;
}
