import type { Cell, Geometry } from "../../board/geometry/geometry";
import type { Point } from "../../board/geometry/polygons";
import type { Pointer } from "../input/pointing";
import { useClickToPlace } from "../input/useClickToPlace";
import type { CubePlay } from "./useCubePlay";

/** The column that a pointer is over, in either view. */
export function columnAt({ clientX, clientY }: Pointer, geometry: Geometry): Cell | undefined {
  const under = document.elementsFromPoint(clientX, clientY).map((each) => each.closest("[data-column], [data-cell]"));
  const { column, cell } = (under.find(Boolean) as SVGElement | undefined)?.dataset ?? {};
  return geometry.named([column ?? cell ?? ""])[0];
}

export function gripAt(pointer: Pointer, { hand, places }: CubePlay): Point | undefined {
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

/** A mouse carries the piece and drops it with a click. A finger only moves it, and Place confirms. */
export function useAim(play: CubePlay) {
  const { hand } = play;
  const click = useClickToPlace(play);

  const on = (act: (grip: Point | undefined, event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.isPrimary && hand.held.value && !play.sending) {
      // The buttons that turn the view are inside the board.
      act((event.target as Element).closest("button") ? undefined : gripAt(event, play), event);
    }
  };
  const carry = on((grip, { pointerType, buttons }) => {
    if (pointerType === "mouse") {
      grip ? hand.hover(grip) : hand.stopHovering();
    } else if (grip && buttons) {
      hand.rest(grip);
    }
  });
  return {
    onPointerDown: on((grip, { pointerType }) => grip && pointerType !== "mouse" && hand.rest(grip)),
    onPointerMove: carry,
    onPointerUp: on((grip, event) => {
      if (grip && event.pointerType === "mouse") {
        // The piece may have been turned since the mouse last moved, and a click drops it just as it is shown.
        click.release(hand.spot.value?.grip ?? grip, event);
      }
    }),
    ...click.handlers,
  };
}
