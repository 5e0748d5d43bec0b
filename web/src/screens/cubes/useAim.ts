import { useRef } from "preact/hooks";
import type { Cell, Geometry } from "../../board/geometry";
import type { Point } from "../../board/polygons";
import type { CubePlay } from "./useCubePlay";

const MAIN_BUTTON = 0;

interface Pointer {
  clientX: number;
  clientY: number;
}

/** The column that a pointer is over, in either view. */
export function columnAt({ clientX, clientY }: Pointer, geometry: Geometry): Cell | undefined {
  const under = document.elementsFromPoint(clientX, clientY).map((each) => each.closest("[data-column], [data-cell]"));
  const { column, cell } = (under.find(Boolean) as SVGElement | undefined)?.dataset ?? {};
  return geometry.named([column ?? cell ?? ""])[0];
}

function gripAt(pointer: Pointer, { hand, places }: CubePlay): Point | undefined {
  const column = columnAt(pointer, hand.geometry);
  const fitting = places.filter(({ orientation }) => orientation === hand.held.value?.orientation);
  return (
    column &&
    hand.gripOver(
      column,
      fitting.map(({ handle }) => handle),
    )
  );
}

export function dragTo(pointer: Pointer, play: CubePlay): void {
  const grip = gripAt(pointer, play);
  if (grip) {
    play.hand.rest(grip);
  }
}

/** A mouse carries the piece and drops it with a click. A finger only moves it, and Place confirms. */
export function useAim(play: CubePlay) {
  const { hand } = play;
  // The press counts, not the release: a button held down as the turn arrives places nothing.
  const pressedInTurn = useRef(false);

  const on = (act: (grip: Point, event: PointerEvent) => void) => (event: PointerEvent) => {
    const grip = event.isPrimary && hand.held.value && !play.sending && gripAt(event, play);
    if (grip) {
      act(grip, event);
    }
  };
  return {
    onPointerDown: on((grip, { pointerType, ctrlKey }) => {
      pressedInTurn.current = pointerType === "mouse" && play.mayPlace && !ctrlKey;
      if (pointerType !== "mouse") {
        hand.rest(grip);
      }
    }),
    onPointerMove: on((grip, { pointerType }) => (pointerType === "mouse" ? hand.hover(grip) : hand.rest(grip))),
    onPointerUp: on((grip, { pointerType, button }) => {
      if (pointerType === "mouse" && button === MAIN_BUTTON) {
        // The piece may have been turned since the mouse last moved, and a click drops it just as it is shown.
        hand.rest(hand.spot.value?.grip ?? grip);
        if (pressedInTurn.current) {
          play.place();
        }
      }
      pressedInTurn.current = false;
    }),
    onPointerLeave: () => hand.stopHovering(),
  };
}
