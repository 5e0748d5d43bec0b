import "./cat.css";
import type { ComponentChildren } from "preact";

interface Props {
  colour: string;
  mood?: "awake" | "happy" | "asleep";
  robot?: boolean;
  crowned?: boolean;
  /** Drawn over the face, on a square of 48. */
  children?: ComponentChildren;
}

const CLOSED_EYES = {
  happy: "M12.5 28q3.5-5.5 7 0M28.5 28q3.5-5.5 7 0",
  asleep: "M12.5 26q3.5 4 7 0M28.5 26q3.5 4 7 0",
};

/** The face of a colour: a glass tile with ears. */
export function Cat({ colour, mood = "awake", robot, crowned, children }: Props) {
  return (
    <svg class="cat" viewBox="0 0 48 48" data-colour={colour} aria-hidden="true">
      {robot && <path class="cat-line" d="M24 13V6m0-1a1.5 1.5 0 1 0-.1 0" />}
      <path class="cat-head" d="M5 7q0-3 3-1.5L18 13h12l10-7.5q3-1.5 3 1.5v27a10 10 0 0 1-10 10H15A10 10 0 0 1 5 34z" />
      <path class="cat-ears" d="M8.5 10.5l5.5 4-5.5 3zM39.5 10.5l-5.5 4 5.5 3z" />
      <rect class="cat-face" x="8.5" y="19.5" width="31" height="21" rx={robot ? 3 : 9} />
      {mood === "awake" ? (
        <path class="cat-line cat-eyes" d="M16 26v1.5M32 26v1.5" />
      ) : (
        <path class="cat-line" d={CLOSED_EYES[mood]} />
      )}
      <path class="cat-line" d="M19 34q2.5 3.5 5-1.5q2.5 5 5 1.5M23 31.5h2" />
      <path class="cat-line cat-whiskers" d="M1 30.5l9 1.5M1.5 37l8.5-2M47 30.5l-9 1.5M46.5 37L38 35" />
      {crowned && <path class="cat-crown" d="M15.5 13L13-1l6.5 5L24-4l4.5 8L35-1l-2.5 14z" />}
      {children}
    </svg>
  );
}
