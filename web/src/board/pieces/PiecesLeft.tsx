import "./piece.css";
import { useMemo } from "preact/hooks";
import { t } from "../../locales/text";
import { useSize } from "../../ui/useSize";
import { CubeGeometry } from "../cubes/geometry/geometry";
import type { Geometry } from "../geometry/geometry";
import { pathOf } from "../geometry/polygons";
import { isLeft, pieceSet } from "./pieceSet";
import { shelve } from "./shelves";

const GAP = 0.7;

/** A colour's set in small, with the played pieces as faint shadows. */
export function PiecesLeft(props: { geometry: Geometry; colour: number; piecesLeft: readonly string[] }) {
  const { geometry, colour, piecesLeft } = props;
  const [frame, size] = useSize<HTMLDivElement>();
  const { scale, places } = useMemo(() => shelve(pieceSet(geometry, GAP), size), [geometry, size]);
  return (
    <div class="pieces-left" ref={frame} data-colour={geometry.colourName(colour)}>
      <svg role="img" aria-label={t("table.piecesLeft", { count: piecesLeft.length })}>
        {places.map(({ item, left, top, width, height }) => {
          const x = left + width / 2 - (item.left + item.width / 2) * scale;
          const y = top + height / 2 - (item.top + item.height / 2) * scale;
          // A solid piece's near faces have to cover its far ones, and the polygons of one path can't do that.
          const paths = geometry instanceof CubeGeometry ? item.polygons.map((face) => [face]) : [item.tiles];
          return (
            <g
              key={`${item.piece.name} ${item.copy}`}
              class={isLeft(item, piecesLeft) ? "piece-left" : "piece-gone"}
              transform={`translate(${x} ${y}) scale(${scale})`}
            >
              {paths.map((polygons, index) => (
                <path key={index} d={pathOf(polygons)} />
              ))}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
