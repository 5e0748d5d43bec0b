/** The parts that every portrait chooses from, on a square of 100. */

export const HEADS = {
  round: "M20 58a30 25 0 0 1 60 0q0 25-30 25T20 58z",
  wide: "M14 62q0-29 36-29t36 29q0 22-36 22T14 62z",
  slim: "M24 52q2-19 26-19t26 19q0 14-14 26q-12 9-24 0Q24 66 24 52z",
  fluffy: "M21 52q3-19 29-19t29 19l9 7-7 3 6 8-9 1 2 8-10-1q-20 12-40 0l-10 1 2-8-9-1 6-8-7-3z",
};

/** The left ear and its inside. The right one is its mirror image. */
export const EARS = {
  pointed: ["M22 50L20 19q0-3 3-1.5L45 35z", "M26 40L25 26l11 9z"],
  tall: ["M26 54Q10 36 10 14q0-3 3-2q20 6 33 24z", "M27 43Q18 33 17 21q12 5 19 14z"],
  folded: ["M20 52q-7-20 3-24q11-2 20 8z", "M23 42q-2-8 2-9q5 0 8 4z"],
};

const OPEN = "M31.5 57a6.5 7 0 1 0 13 0a6.5 7 0 1 0-13 0";
const OPEN_RIGHT = "M55.5 57a6.5 7 0 1 0 13 0a6.5 7 0 1 0-13 0";

/** The whites, the pupils, and any lids or brows. */
export const EYES = {
  open: [OPEN + OPEN_RIGHT, "M38.5 56v2.5M61.5 56v2.5", ""],
  wink: [OPEN, "M38.5 56v2.5", "M68 54l-11 4 11 3"],
  happy: ["", "", "M32 59q6-9 12 0M56 59q6-9 12 0"],
  calm: ["M31 55h14a7 7.5 0 0 1-14 0M55 55h14a7 7.5 0 0 1-14 0", "M38 57.5v.5M62 57.5v.5", "M29 55h16M55 55h16"],
  stern: [OPEN + OPEN_RIGHT, "M39 57v1M61 57v1", "M29 47l16 5M71 47l-16 5"],
  sly: ["M30 52l15 5q-2 6-8 5t-7-10M70 52l-15 5q2 6 8 5t7-10", "M39 58v.1M61 58v.1", ""],
};

export const MOUTHS = {
  smile: "M42 71q4 5 8-2q4 7 8 2",
  flat: "M50 68v4M43 75q7-5 14 0",
  smirk: "M50 68v4M44 73q9 3 16-4",
};

export const NOSE = "M46.5 64.5h7L50 68.5z";
export const WHISKERS = "M30 67l-19-2M31 71l-18 5M70 67l19-2M69 71l18 5";
export const SHOULDERS = "M22 106q0-28 28-28t28 28z";
