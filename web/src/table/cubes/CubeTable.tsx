import { useRef } from "preact/hooks";
import type { CubeGeometry } from "../../board/cubes/geometry/geometry";
import { t } from "../../locales/text";
import { useHintInHand } from "../FlatTable";
import type { SeatContext } from "../seatContext";
import { TableFrame } from "../TableFrame";
import { Advice } from "../tools/Advice";
import { KeyList, Options } from "../tools/Options";
import { TableRules } from "../tools/TableRules";
import { HintButton, TableTools } from "../tools/TableTools";
import { CubeControls } from "./CubeControls";
import { CubePlayBoard } from "./CubePlayBoard";
import { CubeTray } from "./CubeTray";
import { type CubePlay, useCubePlay } from "./useCubePlay";

const SWITCHES = ["blinking", "sounds", "letterKeys"] as const;
const KEYS = [
  ["Tab", "keys.tab"],
  ["← ↑ ↓ →", "keys.arrows"],
  ["Enter", "keys.enter"],
  ["R F", "cubes.keys.reorient"],
  ["N", "keys.next"],
  ["V", "cubes.keys.view"],
  ["Esc", "keys.escape"],
] as const;

interface Props {
  context: SeatContext;
  geometry: CubeGeometry;
  /** What to tell the player once the game is over. */
  whenOver: string;
}

/** A game of Blokus 3D as one of its players sees it. */
export function CubeTable({ context, geometry, whenOver }: Props) {
  const play = useCubePlay(context, geometry);
  const board = useRef<HTMLDivElement>(null);
  const hint = useHintInHand(context, play, board);
  return (
    <TableFrame context={context} play={play} class="cube-table">
      <div class="advice-row">
        <Advice context={context} play={play} hint={hint} whenOver={whenOver} step={nextStep(context, play)} />
        <HintButton hint={hint} />
        <TableRules table={context.table} play={play} />
        <Options switches={SWITCHES} keys={<KeyList rows={KEYS.map(([keys, meaning]) => [keys, t(meaning)])} />} />
      </div>
      <CubeTray play={play} board={board} />
      <CubePlayBoard
        table={context.table}
        play={play}
        frame={board}
        suggested={hint.cells && { cells: hint.cells, colour: play.colour }}
      />
      <div class="table-controls">
        <CubeControls context={context} play={play} />
        <TableTools context={context} hint={hint} />
      </div>
    </TableFrame>
  );
}

function nextStep({ table }: SeatContext, play: CubePlay): string {
  if (play.hand.held.value) {
    return t("cubes.advice.place", { touch: String(matchMedia("(pointer: coarse)").matches) });
  }
  if (play.piecesPlayed > 0) {
    return t("cubes.advice.pick");
  }
  return t(table.moves.length === 0 ? "cubes.advice.pickAny" : "cubes.advice.pickFirst");
}
