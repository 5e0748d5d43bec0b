import "./stillBoard.css";
import type { ComponentChildren } from "preact";
import type { MoveView } from "../api/types";
import { Board, Layer } from "../board/Board";
import type { Geometry } from "../board/geometry/geometry";
import { Stars, StartMarks } from "../board/marks";
import { t } from "../locales/text";

interface Props {
  geometry: Geometry;
  pieces: readonly MoveView[];
  stars?: readonly string[];
  /** Marks to draw on it. The pieces then step back a little. */
  children?: ComponentChildren;
}

/** A position to look at, as large as its place in a grid. */
export function StillBoard({ geometry, pieces, stars, children }: Props) {
  return (
    <div class="still-board" data-marked={Boolean(children)}>
      <Board key={pieces.length} geometry={geometry} moves={pieces} label={t("table.board", { count: pieces.length })}>
        <Layer geometry={geometry}>
          <StartMarks geometry={geometry} moves={pieces} />
          {children}
          {stars && <Stars cells={geometry.named(stars)} />}
        </Layer>
      </Board>
    </div>
  );
}
