import "./trophy.css";
import type { TourStop } from "../profile/endpoints";

const STARS = { gold: [-9, 0, 9], silver: [-4.5, 4.5], bronze: [0] };

/** A cup with a cat's ears. Its stars tell the metals apart without colour. With no metal, it is the gap for one. */
export function Trophy({ metal }: { metal: TourStop["trophy"] }) {
  return (
    <svg class="trophy" viewBox="0 0 64 64" data-metal={metal ?? "none"} aria-hidden="true">
      <path class="trophy-handles" d="M17 17H7q-1 15 13 17M47 17h10q1 15-13 17" />
      <path d="M28 40h8l2 11H26z" />
      <path d="M16 4l10 7h12l10-7v22a16 16 0 0 1-32 0z" />
      <path class="trophy-base" d="M16 50h32l2 12H14z" />
      {metal && <path class="trophy-face" d="M23 24q2.5-4 5 0M36 24q2.5-4 5 0M27 30q2.5 3.5 5-1q2.5 4.5 5 1" />}
      {metal &&
        STARS[metal].map((x) => (
          <path
            key={x}
            class="trophy-star"
            d={`M${32 + x} 52l1.2 2.8 3 .2-2.3 2 .7 3-2.6-1.6-2.6 1.6.7-3-2.3-2 3-.2z`}
          />
        ))}
    </svg>
  );
}
