import "./bench.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Confetti } from "../podium/Confetti";
import { Cat } from "../ui/Cat";

export interface Remark {
  tone: "tip" | "good" | "trouble";
  text: string;
}

interface Props {
  title: string;
  remark: Remark;
  /** How far the learner has got. */
  done: number;
  of: number;
  finished?: boolean;
}

/** The cat who says what to do next, in few words. */
export function Coach({ title, remark, done, of, finished }: Props) {
  return (
    <div class="coach" data-tone={remark.tone}>
      <Cat colour="orange" mood={remark.tone === "good" ? "happy" : "awake"} crowned={finished} />
      <div class="coach-words" role="status">
        <h2>{title}</h2>
        <p>{remark.text}</p>
      </div>
      <span class="coach-steps" aria-hidden="true">
        {Array.from({ length: of }, (_, index) => (
          <span key={index} data-done={index < done} />
        ))}
      </span>
      {finished && <Confetti />}
    </div>
  );
}

/** Takes the place of the controls once there is only one thing left to do, and takes the focus from them. */
export function WayOn({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.querySelector<HTMLElement>(".button")?.focus({ preventScroll: true }), []);
  return (
    <div class="way-on stack" ref={frame}>
      {children}
    </div>
  );
}
