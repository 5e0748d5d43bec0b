/** Everything of Blokus 3D, which is loaded when one of its boards is first wanted. */

import type { CubeVariantView } from "../../api/types";
import { CubePicture } from "../../board/cubes/Block";
import { CubeBoard } from "../../board/cubes/CubeBoard";
import { CubeGeometry } from "../../board/cubes/geometry";
import english from "../../locales/cubes.en.json";
import { addEnglish } from "../../locales/text";
import { CubeRules } from "./CubeRules";
import { CubeTable } from "./CubeTable";

addEnglish(english);

export const PARTS = {
  Board: CubeBoard,
  Picture: CubePicture,
  Table: CubeTable,
  Rules: CubeRules,
};

export function cubeGeometry(view: CubeVariantView): CubeGeometry {
  return new CubeGeometry(view, PARTS);
}
