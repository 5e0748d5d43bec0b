import { useMemo } from "preact/hooks";
import type { VariantView } from "../../api/types";
import { centreOf, middleOf, type Point, type Polygon, pathOf } from "../../board/geometry/polygons";
import { tilesOf } from "../../board/geometry/tiles";
import { Piece } from "../../board/pieces/Piece";
import { t } from "../../locales/text";
import type { FlatFacts } from "../endpoints";
import {
  LineButtons,
  type Mover,
  MovingPiece,
  reachFromCentre,
  TurnButton,
  transformOf,
  useMover,
} from "../moving/MovingPiece";
import { AT_REST, looksAlike } from "../moving/motion";

const FACTS = ["area", "perimeter", "corners", "mirrors", "turning", "ways"] as const;
const OF_AN_OUTLINE: Fact[] = ["perimeter", "corners"];
const SMALLEST_TURNS = { square: 90, gem: 90, line: 90, triangle: 60 };
const COLOUR = "blue";

export type Fact = (typeof FACTS)[number];

interface Props {
  facts: FlatFacts;
  tile: VariantView["tile"];
  fact: Fact;
  setFact(fact: Fact): void;
}

const onScreen = ([x, y]: Point): Point => [x, -y];

/** One piece, with one of its facts shown on it. */
export function FlatPiece({ facts, tile, setFact, ...props }: Props) {
  const offered = FACTS.filter((each) => facts.perimeter !== null || !OF_AN_OUTLINE.includes(each));
  const fact = offered.includes(props.fact) ? props.fact : "area";
  const polygons = useMemo(() => facts.polygons.map((polygon) => polygon.map(onScreen)), [facts]);
  const mover = useMover();
  const step = SMALLEST_TURNS[tile];
  const values: Record<Fact, number> = {
    area: facts.area,
    perimeter: facts.perimeter ?? 0,
    corners: facts.outer_corners.length + facts.inner_corners.length,
    mirrors: facts.mirror_lines.length,
    turning: facts.turning_order,
    ways: facts.orientations.length,
  };
  const fits = looksAlike(facts, mover.lies, AT_REST);
  const words = { count: values[fact], tile, outer: facts.outer_corners.length, inner: facts.inner_corners.length };
  const said = t(`explorer.${fact}.text`, words);
  return (
    <>
      <div class="explorer-stage card">
        <div class="explorer-picture">
          <MovingPiece
            polygons={polygons}
            colour={COLOUR}
            mover={mover}
            label={said}
            least={tile === "triangle" || tile === "line" ? 1.4 : 2}
          >
            <FactMarks key={fact} facts={facts} fact={fact} polygons={polygons} />
          </MovingPiece>
        </div>
        <div class="explorer-words" role="status">
          <p>{said}</p>
          {(fact === "mirrors" || fact === "turning") && (
            <strong data-fits={mover.last && fits}>
              {mover.last
                ? t(`explorer.${fact}.moved`, { fits: String(fits), degrees: mover.lies.degrees || 360 })
                : t(`explorer.${fact}.try`)}
            </strong>
          )}
        </div>
        <div class="explorer-moves row">
          {fact === "mirrors" && <LineButtons mover={mover} step={step} />}
          {fact === "turning" && <TurnButton mover={mover} step={step} />}
          {fact === "ways" && <Ways facts={facts} polygons={polygons} mover={mover} />}
        </div>
      </div>
      <div class="explorer-facts">
        {offered.map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={each === fact}
            onClick={() => {
              mover.reset();
              setFact(each);
            }}
          >
            {t(`explorer.${each}`, { tile })} <strong>{t("explorer.number", { count: values[each] })}</strong>
          </button>
        ))}
      </div>
    </>
  );
}

function FactMarks({ facts, fact, polygons }: { facts: FlatFacts; fact: Fact; polygons: Polygon[] }) {
  const reach = reachFromCentre(polygons) + 0.3;
  const edges = facts.outline.map((edge) => edge.map(onScreen));
  // Half a gem, and its long side, don't count as one each, so they get no numbers.
  const countable = (count: number | null, things: readonly unknown[]) => count === things.length;
  switch (fact) {
    case "area":
      return countable(facts.area, tilesOf(polygons)) ? <Numbers at={tilesOf(polygons).map(middleOf)} /> : null;
    case "perimeter":
      return (
        <>
          <path class="traced" pathLength={1} d={pathOf([edges.map(([from = [0, 0]]) => from)])} />
          {countable(facts.perimeter, edges) && <Numbers at={edges.map(centreOf)} />}
        </>
      );
    case "corners":
      return (
        <>
          <Numbers at={facts.outer_corners.map(onScreen)} />
          <Numbers at={facts.inner_corners.map(onScreen)} from={facts.outer_corners.length} inner />
        </>
      );
    case "mirrors":
      return (
        <>
          {facts.mirror_lines.map((line) => (
            <path key={line} class="mirror-line" d={`M0 ${-reach}V${reach}`} transform={`rotate(${line})`} />
          ))}
        </>
      );
    default:
      return <circle class="pivot" r="0.08" />;
  }
}

/** They appear one after another, as if counted. */
function Numbers({ at, from = 0, inner }: { at: Point[]; from?: number; inner?: boolean }) {
  return (
    <>
      {at.map(([x, y], index) => (
        <g key={index} class="counted" data-inner={inner} style={{ "--place": from + index }}>
          <circle cx={x} cy={y} r="0.21" />
          <text x={x} y={y} dy="0.35em">
            {from + index + 1}
          </text>
        </g>
      ))}
    </>
  );
}

function Ways({ facts, polygons, mover }: { facts: FlatFacts; polygons: Polygon[]; mover: Mover }) {
  const reach = reachFromCentre(polygons) + 0.1;
  return (
    <>
      {facts.orientations.map((way, index) => (
        <button
          key={index}
          type="button"
          class="explorer-way"
          aria-label={t("explorer.way", { flipped: String(way.flipped), degrees: way.degrees })}
          aria-pressed={looksAlike(facts, mover.lies, way)}
          onClick={() => mover.moveTo(way)}
        >
          <svg viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
            <g transform={transformOf(way)}>
              <Piece polygons={polygons} colour={way.flipped ? "purple" : COLOUR} />
            </g>
          </svg>
        </button>
      ))}
    </>
  );
}
