/** What each opponent looks like. A paint is one of the colours in portrait.css. */

import type { EARS, EYES, HEADS, MOUTHS } from "./faces";

export type Shape = readonly [paint: string, path: string];

export interface Look {
  fur: string;
  coat: string;
  face: [keyof typeof HEADS, keyof typeof EARS, keyof typeof EYES, keyof typeof MOUTHS];
  /** On the fur, under the eyes. */
  marks?: Shape[];
  wears: Shape[];
}

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const MUZZLE = "M35 72q0-10 15-10t15 10q0 9-15 9t-15-9z";
const CHEEKS: Shape = ["pink", ring(29, 68, 4) + ring(71, 68, 4)];
const STRIPES = "M21 54l9 3-9 3zM79 54l-9 3 9 3zM47 40l3 11 3-11z";
const SCARF = "M29 79q21 10 42 0l2 8q-23 11-46 0z";
const BOW_TIE = `M50 89l-13-7v14zM50 89l13-7v14z${ring(50, 89, 3)}`;

export const LOOKS: Record<string, Look> = {
  pip: {
    fur: "ginger",
    coat: "blue",
    face: ["round", "pointed", "open", "smile"],
    marks: [["cream", MUZZLE], CHEEKS],
    wears: [
      ["red", "M34 39q0-17 16-17t16 17q-16-4-32 0z"],
      ["gold", "M44 37q0-12 6-15q6 3 6 15z"],
      ["blue", "M50 22v-8q-16-8-17-1t17 1q16-8 17-1t-17 1"],
    ],
  },
  zuzu: {
    fur: "sand",
    coat: "green",
    face: ["slim", "pointed", "wink", "smile"],
    marks: [["cocoa", ring(31, 65, 1.6) + ring(36, 69, 1.4) + ring(69, 65, 1.6) + ring(64, 69, 1.4)]],
    wears: [
      ["red", "M28 40q22-8 44 0l3 8q-25-8-50 0zM74 43l15-7-2 9 6 7z"],
      ["gold", `M41 82l9 8 9-8-9 3z${ring(50, 93, 5)}`],
    ],
  },
  comet: {
    fur: "smoke",
    coat: "snow",
    face: ["round", "folded", "open", "smirk"],
    marks: [["gold", "M50 37l2 5h5l-4 3 2 5-5-3-5 3 2-5-4-3h5z"]],
    wears: [
      ["glass", ring(50, 53, 39)],
      ["snow", "M30 25q8-6 16-6q-9 3-14 9z"],
      ["orange", "M26 83q24 10 48 0v8q-24 10-48 0z"],
    ],
  },
  mistral: {
    fur: "cream",
    coat: "cocoa",
    face: ["slim", "tall", "sly", "smirk"],
    marks: [["tan", "M29 58q6-12 21-8q15-4 21 8q-6 21-21 23q-15-2-21-23z"]],
    wears: [
      ["cocoa", "M28 38h44l3 7H25z"],
      ["ice", ring(40, 39, 8) + ring(60, 39, 8)],
      ["red", `${SCARF}M70 81q12-9 26-6l-6 6 7 6q-14-3-25 0z`],
    ],
  },
  biscuit: {
    fur: "sand",
    coat: "snow",
    face: ["wide", "folded", "happy", "smile"],
    marks: [["cream", MUZZLE], CHEEKS],
    wears: [
      ["snow", "M36 39V27q-11-3-7-12q4-6 11-3q10-12 20 0q7-3 11 3q4 9-7 12v12zM36 33h28"],
      ["red", "M35 82q15 5 30 0L50 97z"],
    ],
  },
  olive: {
    fur: "tan",
    coat: "green",
    face: ["round", "pointed", "open", "smile"],
    marks: [
      ["cocoa", STRIPES],
      ["cream", MUZZLE],
    ],
    wears: [
      ["gold", "M12 42q38-17 76 0q-38 8-76 0zM34 37q0-18 16-18t16 18z"],
      ["green", "M34.5 31h31l.5 6H34z"],
      ["pink", ring(63, 26, 4) + ring(70, 30, 4) + ring(67, 37, 4) + ring(60, 33, 4)],
      ["snow", ring(65, 31.5, 2.5)],
    ],
  },
  gable: {
    fur: "smoke",
    coat: "orange",
    face: ["round", "pointed", "open", "flat"],
    marks: [
      ["slate", STRIPES],
      ["snow", MUZZLE],
    ],
    wears: [
      ["gold", "M29 40q0-21 21-21t21 21zM24 40h52v5H24zM46 17h8v16h-8z"],
      ["glass", "M28 50h19v14H28zM53 50h19v14H53zM47 55h6"],
    ],
  },
  sultana: {
    fur: "snow",
    coat: "red",
    face: ["fluffy", "pointed", "calm", "smile"],
    marks: [["ginger", "M22 52q3-17 23-18q2 16-9 18zM78 52q-3-14-16-17q-3 12 16 17z"], CHEEKS],
    wears: [
      ["gold", `M35 38l-5-24 11 10 9-16 9 16 11-10-5 24z${ring(50, 92, 5)}`],
      ["ice", "M50 24l4 5-4 5-4-5z"],
    ],
  },
  boulder: {
    fur: "slate",
    coat: "gold",
    face: ["wide", "folded", "stern", "flat"],
    marks: [["smoke", MUZZLE]],
    wears: [
      ["sand", "M56 36l17 6-2 6-17-6zM62 39l-2 5M67 41l-2 5"],
      ["red", "M29 82q21 6 42 0v7q-21 7-42 0z"],
    ],
  },
  barnacle: {
    fur: "ginger",
    coat: "navy",
    face: ["fluffy", "pointed", "stern", "smirk"],
    marks: [["snow", "M34 70q2-8 16-8t16 8q-4 12-16 13q-12-1-16-13z"]],
    wears: [
      ["coal", `${ring(62, 57, 8)}M55 53L42 40M70 58l11 2`],
      ["snow", "M33 35q-9-15 17-16t17 16z"],
      ["navy", "M32 33h36l3 8q-21 5-42 0z"],
      ["gold", ring(50, 28, 3.5)],
    ],
  },
  frost: {
    fur: "snow",
    coat: "navy",
    face: ["round", "pointed", "calm", "flat"],
    marks: [["ice", STRIPES]],
    wears: [
      ["blue", `M32 38q0-20 18-20t18 20z${SCARF}M60 88l2 14h10l-2-17z`],
      ["ice", `M29 36q21-6 42 0l1 9q-22-6-44 0z${ring(50, 14, 6)}`],
    ],
  },
  plume: {
    fur: "lilac",
    coat: "purple",
    face: ["fluffy", "folded", "calm", "flat"],
    marks: [["snow", MUZZLE]],
    wears: [
      ["glass", `${ring(62, 57, 10)}M72 59q5 12 1 24`],
      ["pink", "M40 33q-2-20 14-26q5 14-14 26M40 33q8-16 25-14q-5 13-25 14"],
      ["snow", [32, 39, 46.3, 53.7, 61, 68].map((x) => ring(x, 91 - (x - 50) ** 2 / 50, 3.5)).join("")],
    ],
  },
  noodle: {
    fur: "peach",
    coat: "gold",
    face: ["slim", "tall", "open", "smile"],
    marks: [["pink", "M41 40q9-4 18 0q-9-1-18 0M43 45q7-4 14 0q-7-1-14 0"]],
    wears: [
      ["red", "M46 73q4-2 8 0v4a4 4 0 0 1-8 0z"],
      ["green", BOW_TIE],
    ],
  },
  domino: {
    fur: "snow",
    coat: "coal",
    face: ["round", "pointed", "sly", "smirk"],
    marks: [
      ["coal", "M50 33A30 25 0 0 0 20 58q0 6 2 10q22 0 28-14z"],
      ["snow", ring(41, 41, 2.2) + ring(31, 46, 2.2)],
      ["coal", ring(59, 41, 2.2) + ring(69, 46, 2.2)],
    ],
    wears: [["red", "M29 80q21 8 42 0L56 98z"]],
  },
  jingle: {
    fur: "coal",
    coat: "purple",
    face: ["round", "pointed", "sly", "smile"],
    marks: [["smoke", MUZZLE]],
    wears: [
      ["red", "M30 40q2-17-14-19q20-17 34 6v10z"],
      ["green", "M70 40q-2-17 14-19q-20-17-34 6v10z"],
      ["gold", `${ring(14, 23, 4)}${ring(86, 23, 4)}M28 81l3 12 8-6 5 10 6-8 6 8 5-10 8 6 3-12q-22 7-44 0z`],
    ],
  },
  marvello: {
    fur: "cocoa",
    coat: "coal",
    face: ["slim", "pointed", "wink", "smile"],
    marks: [["cream", "M50 46l13 26q-4 11-13 11t-13-11z"]],
    wears: [
      ["coal", "M37 35L35 7h30l-2 28zM27 35h46v5H27zM50 69q-9-4-14 1q-4 1-5-4q-2 13 19 5q21 8 19-5q-1 5-5 4q-5-5-14-1"],
      ["purple", `M36.5 27h27l-.5 8H37z${BOW_TIE}`],
    ],
  },
};
