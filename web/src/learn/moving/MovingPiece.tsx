import "./moving.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { centreOf, outlineOf, type Polygon, pathOf } from "../../board/geometry/polygons";
import { tilesOf } from "../../board/geometry/tiles";
import { Piece } from "../../board/pieces/Piece";
import { t } from "../../locales/text";
import { Icon, LineIcon } from "../../ui/Icon";
import { AT_REST, flippedOver, type Motion, turned } from "./motion";

interface Moved {
  lies: Motion;
  /** The move that brought it there, to be played as an animation. */
  last?: { how: "turn" | "flip"; angle: number };
  moves: number;
}

export type Mover = ReturnType<typeof useMover>;

export function useMover() {
  const [moved, setMoved] = useState<Moved>({ lies: AT_REST, moves: 0 });
  const go = (lies: Motion, last?: Moved["last"]) => setMoved({ lies, last, moves: moved.moves + 1 });
  return {
    ...moved,
    reset: () => go(AT_REST),
    turn: (angle: number) => go(turned(moved.lies, angle), { how: "turn", angle }),
    /** A flip starts from rest, so that it tests the line against the outline. */
    tryLine: (angle: number) => go(flippedOver(AT_REST, angle), { how: "flip", angle }),
    /** By one turn or one flip, which is always enough. */
    moveTo(goal: Motion) {
      const { flipped, degrees } = moved.lies;
      const angle = goal.flipped === flipped ? goal.degrees - degrees : (goal.degrees + degrees) / 2;
      go(goal, { how: goal.flipped === flipped ? "turn" : "flip", angle });
    },
  };
}

export function centred(polygons: readonly Polygon[]): Polygon[] {
  const [left, top] = centreOf(polygons.flat());
  return polygons.map((polygon) => polygon.map(([x, y]) => [x - left, y - top]));
}

export function reachFromCentre(polygons: readonly Polygon[]): number {
  return Math.max(...polygons.flat().map(([x, y]) => Math.hypot(x, y)));
}

export function transformOf({ flipped, degrees }: Motion): string {
  return `rotate(${degrees}) scale(${flipped ? -1 : 1} 1)`;
}

interface Props {
  /** About the piece's centre. */
  polygons: readonly Polygon[];
  colour: string;
  mover: Pick<Mover, "lies" | "last" | "moves">;
  label: string;
  /** The least radius to show, so that a small piece isn't blown up. */
  least?: number;
  /** Drawn over the piece. */
  children?: ComponentChildren;
}

/** A piece that turns and flips over its own outline. It is as large as its positioned parent allows. */
export function MovingPiece({ polygons, colour, mover: { lies, last, moves }, label, least = 2, children }: Props) {
  const reach = Math.max(least, reachFromCentre(polygons)) + 0.35;
  return (
    <svg class="moving-piece" viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} role="img" aria-label={label}>
      <path class="moving-place" d={pathOf(tilesOf(polygons))} />
      <g key={moves} class="moving" data-how={last?.how} style={{ "--angle": `${last?.angle ?? 0}deg` }}>
        <g transform={transformOf(lies)}>
          <Piece polygons={polygons} colour={colour} />
        </g>
      </g>
      {last && <path class="moving-outline" d={pathOf(outlineOf(tilesOf(polygons)))} />}
      {last?.how === "flip" && (
        <path class="fold-line" d={`M0 ${-reach}V${reach}`} transform={`rotate(${last.angle})`} />
      )}
      {children}
    </svg>
  );
}

/** `step` is the grid's smallest turn, in degrees. */
export function TurnButton({ mover, step }: { mover: Mover; step: number }) {
  return (
    <button type="button" class="button primary" onClick={() => mover.turn(step)}>
      <Icon name="turn" />
      {t("table.turn")}
    </button>
  );
}

/** One for each line that a piece on this grid could be mirrored in. */
export function LineButtons({ mover, step }: { mover: Mover; step: number }) {
  const lines = Array.from({ length: 360 / step }, (_, index) => (index * step) / 2);
  return (
    <>
      {lines.map((degrees) => (
        <button
          key={degrees}
          type="button"
          class="button primary line-button"
          aria-label={t("moving.flipOver", { degrees })}
          onClick={() => mover.tryLine(degrees)}
        >
          <span style={{ transform: `rotate(${degrees}deg)` }}>
            <LineIcon path="M12 1v22M7 9l-3 3 3 3M17 9l3 3-3 3" />
          </span>
        </button>
      ))}
    </>
  );
}
