import "./board.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { MoveView } from "../api/types";
import { Grid } from "./Grid";
import { type Geometry, polygonsOf } from "./geometry/geometry";
import { viewBoxOf } from "./geometry/polygons";
import { Piece } from "./pieces/Piece";

interface Props {
  geometry: Geometry;
  moves: readonly MoveView[];
  label: string;
  /** Layers to draw on top. */
  children?: ComponentChildren;
}

/** Draws what it is told, for any flat variant, as large as its positioned parent allows. */
export function FlatBoard({ geometry, moves, label, children }: Props) {
  const grid = useMemo(() => <Grid geometry={geometry} />, [geometry]);
  const alreadyThere = useRef(moves.length);
  // After an undo, count the undone move as gone, so that the move that replaces it is animated.
  alreadyThere.current = Math.min(alreadyThere.current, moves.length);
  return (
    <div class="board">
      <svg class="board-layer" viewBox={viewBoxOf(geometry.box)} role="img" aria-label={label}>
        {grid}
        {moves.map((move, index) => (
          <Played key={move.cells.join()} geometry={geometry} move={move} landing={index >= alreadyThere.current} />
        ))}
      </svg>
      {children}
    </div>
  );
}

/** Whatever moves or blinks gets a layer of its own, so that a slow laptop doesn't repaint the whole board. */
export function Layer(props: { geometry: Geometry; class?: string; children: ComponentChildren }) {
  return (
    <svg
      class={`board-layer board-overlay ${props.class ?? ""}`}
      viewBox={viewBoxOf(props.geometry.box)}
      aria-hidden="true"
    >
      {props.children}
    </svg>
  );
}

function Played({ geometry, move, landing }: { geometry: Geometry; move: MoveView; landing: boolean }) {
  const cells = move.cells.join();
  const polygons = useMemo(() => polygonsOf(geometry.named(cells.split(","))), [geometry, cells]);
  return (
    <g class={landing ? "played landing" : "played"} data-cells={cells}>
      <Piece polygons={polygons} colour={geometry.colourName(move.colour)} />
    </g>
  );
}
