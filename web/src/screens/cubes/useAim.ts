import { useRef } from "preact/hooks";
import type { Point } from "../../board/polygons";
import type { CubePlay } from "./useCubePlay";

const MAIN_BUTTON = 0;

interface Pointer {
  clientX: number;
  clientY: number;
}

/** Where to hold the piece for a pointer in either view. Undefined when it isn't over the board. */
function gripAt({ clientX, clientY }: Pointer, { hand, places }: CubePlay): Point | undefined {
  const cell = document.elementsFromPoint(clientX, clientY).find((each) => each.matches("[data-column], [data-cell]"));
  const [column] = hand.geometry.named([cell?.getAttribute("data-column") ?? cell?.getAttribute("data-cell") ?? ""]);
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
