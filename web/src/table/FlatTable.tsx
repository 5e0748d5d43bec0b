import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Geometry } from "../board/geometry/geometry";
import { poseOn } from "../board/geometry/pieceOn";
import { homeOf, turnedTowards } from "../board/geometry/turning";
import { useGeometry } from "../board/geometry/useGeometry";
import { cellsInWords } from "../board/words";
import { t } from "../locales/text";
import { Loading } from "../ui/page/Page";
import { say } from "./commentary/liveRegion";
import { HandControls } from "./hand/HandControls";
import { PlayBoard } from "./hand/PlayBoard";
import { Tray } from "./hand/Tray";
import { type Play, usePlay } from "./hand/usePlay";
import { type SeatContext, seatOf } from "./seatContext";
import { TableFrame } from "./TableFrame";
import { Advice } from "./tools/Advice";
import { choices } from "./tools/choices";
import { Options } from "./tools/Options";
import { TableRules } from "./tools/TableRules";
import { HintButton, TableTools } from "./tools/TableTools";
import { type Hint, useHint } from "./tools/useHint";

interface Props {
  context: SeatContext;
  /** What to tell the player once the game is over. */
  whenOver: string;
}

/** A game as one of its players sees it. It fills the height that it is given. */
export function FlatTable(props: Props) {
  const upright = useGeometry(props.context.table.variant);
  return upright ? <LaidTable {...props} upright={upright} /> : <Loading />;
}

function LaidTable({ context, whenOver, upright }: Props & { upright: Geometry }) {
  const { table } = context;
  const geometry = useChosenSide(upright, context);
  const play = usePlay(context, geometry);
  const board = useRef<HTMLDivElement>(null);
  const hint = useHintInHand(context, play, board);
  return (
    <TableFrame context={context} play={play}>
      <div class="advice-row">
        <Advice context={context} play={play} hint={hint} whenOver={whenOver} />
        <HintButton hint={hint} />
        <TableRules table={table} play={play} />
        <Options />
      </div>
      <Tray play={play} board={board} starred={context.starred?.piece} />
      <PlayBoard table={table} play={play} frame={board} hinted={hint.cells} stars={context.starred?.stars} />
      <div class="table-controls">
        <HandControls context={context} play={play} />
        <TableTools context={context} hint={hint} />
      </div>
    </TableFrame>
  );
}

/** The hinted piece is put in hand, in its place, with the focus on the board so that Enter confirms it. */
export function useHintInHand(context: SeatContext, { hand }: Play, board: RefObject<HTMLElement>): Hint {
  const hint = useHint(context, (cells) => {
    const pose = poseOn(hand.geometry, cells);
    if (pose) {
      hand.pick(pose);
      hand.goTo(pose);
      board.current?.focus();
      say(t("say.hint", { piece: pose.piece.name, cells: cellsInWords(hand.geometry.named(cells)) }));
    }
  });
  useLayoutEffect(hint.dropFailure, [hand.held.value]);
  return hint;
}

/** Everything is drawn and pointed at through the geometry, so turning that keeps it all true to the screen. */
function useChosenSide(upright: Geometry, { table, me, sharing }: SeatContext): Geometry {
  const colour = seatOf(table, me)?.colours[0] ?? 1;
  const home = choices.value.ownCornerNearest && !sharing && homeOf(upright, colour, table.moves);
  return useMemo(() => (home ? turnedTowards(upright, home) : upright), [upright, home]);
}
