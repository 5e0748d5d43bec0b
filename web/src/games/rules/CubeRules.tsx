import { useMemo } from "preact/hooks";
import { Building } from "../../board/cubes/geometry/building";
import type { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Ghost } from "../../board/cubes/marks";
import { Scene } from "../../board/cubes/Scene";
import { TopView } from "../../board/cubes/TopView";
import { t } from "../../locales/text";
import { type Arrange, Rule } from "./Rule";

interface CubeRule {
  step: "start" | "faces" | "hollows" | "height" | "turn" | "win";
  /** The colours take turns, starting with the first. */
  pieces: string[];
  tried?: [cells: string, colour: number, state: Ghost["state"]];
  faults?: string;
}

const LIMITS = [
  [2, 2, 2, 2],
  [2, 2, 2, 2],
  [2, 2, 2, 2],
];
const OPENING = ["a2.1 a3.1 b3.1 a3.2", "c3.1 d3.1 d2.1"];
const PICTURES: CubeRule[] = [
  { step: "start", pieces: OPENING.slice(0, 1), tried: ["c3.1 d3.1 d2.1", 2, "fits"] },
  { step: "faces", pieces: OPENING, tried: ["b3.2 c3.2 d3.2", 1, "fits"] },
  { step: "hollows", pieces: OPENING, tried: ["a2.2 b2.2 a1.2", 1, "misfit"], faults: "b2.2 a1.2" },
  { step: "height", pieces: OPENING, tried: ["d1.1 d1.2 d1.3", 2, "misfit"] },
  { step: "turn", pieces: ["a1.1 a2.1 a3.1 b3.1", "c2.1 c3.1"], tried: ["b2.1 b2.2 c2.2", 1, "fits"] },
  { step: "win", pieces: [...OPENING, "b3.2 c3.2 d3.2", "b2.1 c2.1 b1.1 c1.1"] },
];

/** The rules of Blokus 3D, step by step, on a small board. */
export function CubeRules({ geometry, arrange }: { geometry: CubeGeometry; arrange: Arrange }) {
  const small = useMemo(() => geometry.withLimits(LIMITS), [geometry]);
  return (
    <>
      {arrange(
        PICTURES.map((picture) => (
          <Rule
            key={picture.step}
            title={t(`cubes.rules.${picture.step}`)}
            text={t(`cubes.rules.${picture.step}.text`)}
          >
            <CubeRulePicture geometry={small} {...picture} />
          </Rule>
        )),
      )}
    </>
  );
}

function CubeRulePicture({ geometry, step, pieces, tried, faults }: CubeRule & { geometry: CubeGeometry }) {
  const moves = pieces.map((cells, index) => ({ colour: 1 + (index % 2), cells: cells.split(" ") }));
  const building = new Building(geometry, moves);
  const ghost = tried && { cells: tried[0].split(" "), colour: tried[1], state: tried[2] };
  const marks = { ghost, faults: faults?.split(" ") };
  const scene = <Scene building={building} label={t(`cubes.rules.${step}.picture`)} marks={marks} />;
  return step === "win" ? (
    <div class="both-views">
      <div class="side-view">{scene}</div>
      <div class="plan-view">
        <TopView building={building} />
      </div>
    </div>
  ) : (
    scene
  );
}
