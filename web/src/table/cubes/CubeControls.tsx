import "./cubeControls.css";
import { CubePicture } from "../../board/cubes/Block";
import { CubeIcon } from "../../board/cubes/CubeIcon";
import { waysUp } from "../../board/cubes/geometry/waysUp";
import type { Cell } from "../../board/geometry/geometry";
import { t, wordFor } from "../../locales/text";
import { whereabouts } from "../commentary/whereabouts";
import { Tools } from "../hand/HandControls";
import type { SeatContext } from "../seatContext";
import type { CubePlay } from "./useCubePlay";

const PICTURE_SPAN = 3.2;

/** Turning a piece in space is two small choices: which way up, and then which way round. */
export function CubeControls({ context, play }: { context: SeatContext; play: CubePlay }) {
  const { hand } = play;
  const explored = hand.held.value ? undefined : hand.explored.value;
  const said = explored ? columnInWords(explored, play) : whereabouts(context, play);
  return (
    <div class="cube-controls">
      <WaysUp play={play} />
      <div class="hand-controls">
        <Tools play={play} flip={t("cubes.tip")} flipIcon={<CubeIcon name="tip" />} said={said} />
      </div>
    </div>
  );
}

/** Every way up that the piece in hand has. A tap on the chosen one turns it. */
function WaysUp({ play: { hand, places, placements, colourName, sending } }: { play: CubePlay }) {
  const held = hand.held.value;
  if (!held) {
    return <p class="ways-up">{Object.keys(placements?.handles ?? {}).length > 0 && t("cubes.waysUp.empty")}</p>;
  }
  const ways = waysUp(held.piece.orientations);
  return (
    <fieldset class="ways-up" aria-label={t("cubes.waysUp")} disabled={sending}>
      {ways.map((way, index) => {
        const chosen = way.includes(held.orientation);
        const fitting = way.find((orientation) => places.some((fit) => fit.orientation === orientation));
        const shown = chosen ? held.orientation : (fitting ?? way[0] ?? 0);
        const fits = !placements || fitting !== undefined;
        const cubes = held.piece.orientations[shown]?.cells ?? [];
        const name = t("cubes.wayUp", { number: index + 1, high: 1 + Math.max(...cubes.map(([, , z]) => z)) });
        return (
          <button
            key={way[0]}
            type="button"
            aria-label={fits ? name : t("say.uselessPiece", { piece: name })}
            aria-pressed={chosen}
            data-fits-nowhere={!fits}
            onClick={() => (chosen ? hand.reorient("turn") : hand.tipTo(shown))}
          >
            <CubePicture cubes={cubes} colour={colourName} turns={hand.turns.value} span={PICTURE_SPAN} />
          </button>
        );
      })}
    </fieldset>
  );
}

function columnInWords(column: Cell, { hand, placements }: CubePlay): string {
  const building = hand.building.value;
  const top = building.topOf(column);
  return t("cubes.column", {
    column: column.name,
    high: building.heightOf(column),
    colour: top ? wordFor("colour", hand.geometry.colourName(top.move.colour)) : "",
    room: building.roomAbove(column),
    dot: String(placements?.touch_points.some((cube) => cube.startsWith(`${column.name}.`)) ?? false),
  });
}
