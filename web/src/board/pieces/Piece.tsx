import "./piece.css";
import { useMemo } from "preact/hooks";
import { boxAround, middleOf, type Polygon, reachOf, viewBoxOf } from "../geometry/polygons";
import { tilesOf } from "../geometry/tiles";
import { cutGlass } from "./glass";
import { symbolsAt } from "./symbols";

const SYMBOL_SIZE = 0.3;

interface Props {
  polygons: readonly Polygon[];
  colour: string;
}

/** A glassy piece, inside an SVG. It is a few paths whatever its size, so a wall of boards stays light. */
export function Piece({ polygons, colour }: Props) {
  const tiles = useMemo(() => tilesOf(polygons), [polygons]);
  const glass = useMemo(() => cutGlass(tiles), [tiles]);
  const symbols = useMemo(() => tiles.map((tile) => symbolOn(tile, colour)).join(""), [tiles, colour]);
  return (
    <g class="piece" data-colour={colour}>
      <path class="piece-body" d={glass.body} />
      <path class="piece-lit" d={glass.lit} />
      <path class="piece-shaded" d={glass.shaded} />
      <path fill="url(#sheen)" d={glass.faces} />
      <path class="piece-glint" d={glass.glints} />
      <path class="piece-symbol" d={symbols} />
      <path class="piece-outline" d={glass.outline} />
    </g>
  );
}

function symbolOn(tile: Polygon, colour: string): string {
  // The square root keeps the symbol legible in a small cell.
  return symbolsAt([middleOf(tile)], colour, SYMBOL_SIZE * Math.sqrt(reachOf(tile)));
}

/** A piece by itself. A scale is in pixels for each unit; without one, CSS decides the size. */
export function PiecePicture({ polygons, colour, scale }: Props & { scale?: number }) {
  const box = boxAround(polygons, 0.1);
  const size = scale === undefined ? {} : { width: box.width * scale, height: box.height * scale };
  return (
    <svg class="piece-picture" viewBox={viewBoxOf(box)} {...size} aria-hidden="true">
      <Piece polygons={polygons} colour={colour} />
    </svg>
  );
}

/** The light that falls across every piece. The page needs one of these. */
export function GlassSheen() {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <linearGradient id="sheen" x1="0" y1="0" x2="1" y2="1">
        <stop offset="0" stop-color="white" stop-opacity="0.42" />
        <stop offset="0.55" stop-color="white" stop-opacity="0.08" />
        <stop offset="1" stop-color="white" stop-opacity="0.16" />
      </linearGradient>
    </svg>
  );
}
