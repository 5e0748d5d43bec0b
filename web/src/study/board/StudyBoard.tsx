import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unlessOver } from "../../api/outage";
import type { MoveView } from "../../api/types";
import type { Cell } from "../../board/geometry/geometry";
import { explain, t, wordFor } from "../../locales/text";
import { type Play, whyNowhere } from "../../table/hand/usePlay";
import type { SeatContext } from "../../table/seatContext";
import { AdviceLine, type AdviceText, news } from "../../table/tools/AdviceLine";
import { useAction } from "../../ui/useAction";
import { removePiece } from "../game/edits";
import type { OpenGame } from "../game/openGame";
import { labelChoices } from "./labelChoices";

interface Props {
  game: OpenGame;
  context: SeatContext;
  play: Play;
  board: ComponentChildren;
  /** The tray and the hand's buttons. */
  children: ComponentChildren;
  cellAt(event: MouseEvent): Cell | undefined;
  pieceOn(cell: Cell): MoveView | undefined;
}

/** The board and the hand of any game. In set-up, a click or Delete takes a piece off. */
export function StudyBoard({ game, context, play, board, children, cellAt, pieceOn }: Props) {
  const pressedEmptyHanded = useRef(false);
  const removal = useAction();
  const settingUp = game.task.value === "setUp";
  useLayoutEffect(() => {
    play.hand.empty();
    removal.run(async () => {});
  }, [game.study.node.value.id, game.task.value, play.colour]);

  function takeOff(cell: Cell | undefined) {
    const piece = settingUp && cell && pieceOn(cell);
    if (piece) {
      removal.run(() => game.referee.allow(removePiece(piece.cells)));
    }
  }

  const failure = unlessOver(play.hand.held.value ? play.refusal : removal.failure);
  const words: AdviceText = failure ? { tone: "trouble", text: explain(failure) } : advice(context, play, settingUp);
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens in on the board inside it */}
      <div
        class="study-board"
        data-colour={play.colourName}
        data-coordinates={labelChoices.value.coordinates}
        onPointerDown={() => {
          pressedEmptyHanded.current = !play.hand.held.value;
        }}
        onClick={(event) => pressedEmptyHanded.current && takeOff(cellAt(event))}
        onKeyDown={({ key }) => ["Delete", "Backspace"].includes(key) && takeOff(play.hand.explored.value)}
      >
        {board}
      </div>
      <div class="study-hand" data-colour={play.colourName}>
        <AdviceLine {...words} />
        {children}
      </div>
    </>
  );
}

function advice({ table }: SeatContext, play: Play, settingUp: boolean): AdviceText {
  const holding = play.hand.held.value;
  if (table.status === "finished") {
    return news(t("study.tip.over"));
  }
  if (holding && play.placements && play.places.length === 0) {
    return news(whyNowhere(play));
  }
  const tip = holding ? "place" : settingUp ? "setUp" : "pick";
  const touch = String(matchMedia("(pointer: coarse)").matches);
  return { tone: "tip", text: t(`study.tip.${tip}`, { colour: wordFor("colour", play.colourName), touch }) };
}
