import "./pupilCat.css";
import { Cat } from "./Cat";

export const COLOURS = ["orange", "blue", "green", "purple", "yellow", "red"] as const;

/** Each differs in shape, so that cards from a black-and-white printer still tell their cats apart. */
export const EXTRAS = [
  {
    name: "glasses",
    path: "M10.5 27a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M26.5 27a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M21.5 26h5",
  },
  { name: "bow", path: "M35 11l-7-6v12zM35 11l7-6v12z" },
  { name: "hat", path: "M17 14l7-14 7 14zM20.5 7h7" },
  { name: "stripes", path: "M19 13.5v5M24 13.5v7M29 13.5v5" },
  { name: "bow-tie", path: "M24 44l-9-4.5v9zM24 44l9-4.5v9z" },
  { name: "star", path: "M12 4l2.4 4.8 5.3.8-3.8 3.7.9 5.3-4.8-2.5-4.8 2.5.9-5.3-3.8-3.7 5.3-.8z" },
  { name: "headphones", path: "M1 22h6v13H1zM41 22h6v13h-6zM4 22C4 7 44 7 44 22C40 10 8 10 4 22" },
  {
    name: "flower",
    path: "M36 6a3 3 0 1 1 4.5 3.5a3 3 0 1 1-2 5.5a3 3 0 1 1-5.5 0a3 3 0 1 1-1.5-5.5a3 3 0 1 1 4.5-3.5zM36 11h.1",
  },
  { name: "scarf", path: "M7 40q17 5 34 0v4.5q-17 5-34 0zM33 46l3 5 4-2-2-4" },
  { name: "cap", path: "M14 16a10 9 0 0 1 20 0h8v2.5H14z" },
] as const;

/** Every number's look. Between them, the first sixty have each colour with each extra. */
export function lookOf(cat: number) {
  // Six and ten come round together after thirty, so each thirty starts one further on.
  return { colour: COLOURS[cat % COLOURS.length], extra: EXTRAS[(cat + Math.floor(cat / 30)) % EXTRAS.length] };
}

export function PupilCat({ cat, mood }: { cat: number; mood?: "awake" | "happy" | "asleep" }) {
  const { colour = "grey", extra } = lookOf(cat);
  return (
    <Cat colour={colour} mood={mood}>
      <path class="cat-extra" data-extra={extra?.name} d={extra?.path} />
    </Cat>
  );
}
