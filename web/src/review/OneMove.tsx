import "./oneMove.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { MoveView, Schemas } from "../api/types";
import { Layer } from "../board/Board";
import type { Geometry } from "../board/geometry/geometry";
import { HandControls } from "../table/hand/HandControls";
import { PlayBoard } from "../table/hand/PlayBoard";
import { Tray } from "../table/hand/Tray";
import { usePlay } from "../table/hand/usePlay";
import { seatAt } from "../table/noTable";
import type { Starred } from "../table/seatContext";
import { Advice } from "../table/tools/Advice";
import { AdviceLine, news } from "../table/tools/AdviceLine";
import { useHint } from "../table/tools/useHint";

interface Props {
  geometry: Geometry;
  pieces: MoveView[];
  choices: Schemas["Choices"];
  /** Settles once the server has taken the move, or refused it. The position stays as it is. */
  play(cells: string[]): Promise<void>;
  /** Drawn on the board, and said in place of the tips, while no piece is in hand. */
  outcome?: { marks: ComponentChildren; words: string };
  starred?: Starred | null;
  /** The heading. */
  children: ComponentChildren;
}

/** A position that belongs to no game, where one piece is placed, as often as the child likes. */
export function OneMove({ geometry, pieces: moves, choices, play: send, outcome, starred, children }: Props) {
  const { colour, pieces_left: pieces } = choices;
  const variant = geometry.variant.id;
  const seat = useMemo(() => seatAt({ variant, moves, colour, pieces, fits: choices, play: send }), [moves, choices]);
  const context = { ...seat, play: send };
  const play = usePlay(context, geometry);
  const hint = useHint(context, () => {});
  const board = useRef<HTMLDivElement>(null);
  const resting = outcome !== undefined && !play.hand.held.value;
  return (
    <div class="one-move" data-colour={play.colourName} data-resting={resting}>
      <div class="one-move-heading">{children}</div>
      <div class="one-move-advice">
        {resting ? (
          <AdviceLine {...news(outcome.words)} />
        ) : (
          <Advice context={context} play={play} hint={hint} whenOver="" />
        )}
      </div>
      <Tray play={play} board={board} starred={starred?.piece} />
      <PlayBoard table={context.table} play={play} frame={board} stars={starred?.stars}>
        <Layer geometry={geometry} class="one-move-outcome">
          {outcome?.marks}
        </Layer>
      </PlayBoard>
      <HandControls context={context} play={play} />
    </div>
  );
}
