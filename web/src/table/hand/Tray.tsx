import "./tray.css";
import type { ComponentChildren, RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../board/geometry/polygons";
import { PiecePicture } from "../../board/pieces/Piece";
import { isLeft, pieceSet, type RestingPiece } from "../../board/pieces/pieceSet";
import { shelve } from "../../board/pieces/shelves";
import { pieceInWords } from "../../board/words";
import { t } from "../../locales/text";
import { useSize } from "../../ui/useSize";
import { aboveFinger, boardPoint, bottomOfBoard, isInside, type Pointer } from "../input/pointing";
import { ColourInPlay } from "../status/ColourInPlay";
import type { Play } from "./usePlay";
import { useTrayFocus } from "./useTrayFocus";

const GAP = 0.8;
const SMALLEST_TARGET = 24.5;
/** A finger that drags a piece into a corner may go this many cells past the edge. */
const OVERSHOOT = 1;

interface Props {
  play: Play;
  board: RefObject<HTMLElement>;
  /** The piece that a challenge is about. */
  starred?: string | null;
  /** For a game that isn't drawn flat: a piece's picture, and where on the board a dragging finger holds it. */
  picture?(piece: RestingPiece, scale: number): ComponentChildren;
  gripAt?(finger: Pointer, board: HTMLElement): Point | undefined;
}

/** The player's own pieces. Each keeps its place all game, so a hand learns where to go. Copies are stacked. */
export function Tray({ play, board, starred, picture, gripAt }: Props) {
  const { hand } = play;
  const [frame, size] = useSize<HTMLDivElement>();
  const { scale, places } = useMemo(
    () =>
      shelve(
        pieceSet(hand.geometry, GAP).filter(({ copy }) => copy === 0),
        size,
        SMALLEST_TARGET,
      ),
    [hand.geometry, size],
  );
  const moveFocus = useTrayFocus(frame, hand);
  const [lastFocused, setLastFocused] = useState(0);
  const reachedBoard = useRef(false);
  const remaining = places.flatMap(({ item }, index) => (isLeft(item, play.piecesLeft) ? [index] : []));
  const tabStop = remaining.find((index) => index >= lastFocused) ?? remaining[remaining.length - 1];

  function pick(piece: RestingPiece, byKeyboard = false) {
    if (!play.sending) {
      hand.byKeyboard.value = byKeyboard;
      hand.pick(piece);
    }
  }

  function pickByKeyboard(piece: RestingPiece) {
    const start = hand.spot.value?.grip ?? hand.explored.value?.centre ?? play.startingPoint();
    pick(piece, true);
    hand.rest(start);
    board.current?.focus();
  }

  function pickByPointer(piece: RestingPiece) {
    reachedBoard.current = false;
    pick(piece);
  }

  function flatGripAt(finger: Pointer, frame: HTMLElement): Point | undefined {
    const { box } = hand.geometry;
    const point = boardPoint(frame, box, aboveFinger(finger, bottomOfBoard(frame, box)));
    return isInside(box, point) || isInside(box, boardPoint(frame, box, finger), OVERSHOOT) ? point : undefined;
  }

  // A finger's events keep coming to the button that it first touched.
  function dragToBoard(event: PointerEvent) {
    if (event.pointerType !== "mouse" && event.buttons && board.current && !play.sending) {
      const grip = (gripAt ?? flatGripAt)(event, board.current);
      if (grip) {
        reachedBoard.current = true;
        hand.rest(grip);
      } else if (reachedBoard.current) {
        // The drag ended off the board, so the last spot that it passed over mustn't count as chosen.
        hand.forgetChoice();
      }
    }
  }

  return (
    <div class="tray">
      {play.colourInWords && (
        <ColourInPlay
          colour={play.colourName}
          words={play.myTurn ? play.colourInWords : t("table.nextColour", { colour: play.colourInWords })}
        />
      )}
      <div role="toolbar" ref={frame} aria-label={t("table.yourPieces")} onKeyDown={moveFocus}>
        {places.map(({ item, left, top, width, height }, index) => (
          <button
            key={item.piece.name}
            type="button"
            style={{ insetInlineStart: `${left}px`, top, width, height }}
            disabled={!isLeft(item, play.piecesLeft)}
            data-piece={item.piece.name}
            data-starred={item.piece.name === starred}
            data-fits-nowhere={play.placements && !(item.piece.name in play.placements.handles)}
            tabIndex={index === tabStop ? 0 : -1}
            aria-label={nameOfPiece(item, play)}
            aria-pressed={hand.held.value?.piece === item.piece}
            onFocus={() => setLastFocused(index)}
            onPointerDown={() => pickByPointer(item)}
            onPointerMove={dragToBoard}
            onClick={(event) => event.detail === 0 && pickByKeyboard(item)}
          >
            <span class="stacked">
              {picture?.(item, scale) ?? (
                <PiecePicture polygons={item.polygons} colour={play.colourName} scale={scale} />
              )}
              {copiesOf(item, play) > 1 && <span class="copies" dir="ltr" data-copies={copiesOf(item, play)} />}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

function copiesOf({ piece }: RestingPiece, { piecesLeft }: Play): number {
  return piecesLeft.filter((name) => name === piece.name).length;
}

function nameOfPiece(item: RestingPiece, play: Play): string {
  const count = copiesOf(item, play);
  const one = pieceInWords(play.hand.geometry, item.piece);
  const piece = item.piece.count > 1 ? t("say.copies", { piece: one, left: count }) : one;
  const fitsNowhere = play.placements && count > 0 && !(item.piece.name in play.placements.handles);
  return fitsNowhere ? t("say.uselessPiece", { piece }) : piece;
}
