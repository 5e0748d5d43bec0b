import "./topView.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t, wordFor } from "../../locales/text";
import { inRem, useSize } from "../../ui/useSize";
import { FlatBoard, Layer } from "../FlatBoard";
import { ColourBadge } from "../pieces/ColourBadge";
import type { Building } from "./geometry/building";

interface Props {
  building: Building;
  turns?: number;
  /** Layers to draw on top, as on a flat board. */
  children?: ComponentChildren;
}

/** The building from above, which is what scores. A number is how many more cubes a column has room for. */
export function TopView({ building, turns = 0, children }: Props) {
  const { geometry } = building;
  const showing = useMemo(() => seenFromAbove(building), [building]);
  const counts = geometry.variant.colours.map(
    (colour, index) => `${wordFor("colour", colour)} ${building.showing(index + 1)}`,
  );
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const side = Math.min(width, height);
  return (
    <div class="top-view-frame" ref={frame}>
      <div class="top-view" style={{ "--turns": turns, width: side, height: side }} data-size={sizeOf(inRem(side))}>
        <FlatBoard geometry={geometry} moves={showing} label={`${t("cubes.fromAbove")}: ${counts.join(", ")}`}>
          <Layer geometry={geometry}>
            {geometry.cells
              .filter((column) => building.roomAbove(column) > 0)
              .map((column) => (
                <g key={column.name} transform={`translate(${column.centre}) rotate(${-90 * turns}) scale(0.01)`}>
                  <text class="room-left" data-built={building.heightOf(column) > 0}>
                    {building.roomAbove(column)}
                  </text>
                </g>
              ))}
          </Layer>
          {children}
        </FlatBoard>
      </div>
    </div>
  );
}

/** A small view numbers only its empty columns, and a tiny one none. */
function sizeOf(rem: number): "tiny" | "small" | "large" {
  if (rem > 9) {
    return "large";
  }
  return rem > 5.5 ? "small" : "tiny";
}

/** Each colour's cubes on top. The top view's own label says the same to a screen reader. */
export function Tally({ building }: { building: Building }) {
  return (
    <div class="tally" aria-hidden="true">
      <strong>{t("cubes.fromAbove")}</strong>
      <div class="tally-counts">
        {building.geometry.variant.colours.map((colour, index) => (
          <span key={colour}>
            <ColourBadge colour={colour} />
            {building.showing(index + 1)}
          </span>
        ))}
      </div>
      <small>{t("cubes.minus")}</small>
      <small>{t("cubes.numbers")}</small>
    </div>
  );
}

/** Each piece that shows, as if it were a flat one made of the columns that it is on top of. */
function seenFromAbove(building: Building) {
  return building.moves
    .map((move) => {
      const columns = building.geometry.cells.filter((column) => building.topOf(column)?.move === move);
      return { colour: move.colour, cells: columns.map(({ name }) => name) };
    })
    .filter(({ cells }) => cells.length > 0);
}
