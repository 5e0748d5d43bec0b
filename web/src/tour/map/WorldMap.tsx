import "./map.css";
import { useId } from "preact/hooks";
import { t } from "../../locales/text";
import type { TourStop } from "../../profile/endpoints";
import { Cat } from "../../ui/Cat";
import { Trophy } from "../Trophy";
import { cityOf, standingAt } from "../words";
import { CITIES, COASTS, flight, MAP, WAVES } from "./geography";

interface Props {
  stops: TourStop[];
  chosen: TourStop;
  onChoose(stop: string): void;
}

const placeOf = (stop: TourStop) => CITIES[stop.id] ?? ([0, 0] as const);

/** The pins are radio buttons in the order of the journey. The world isn't mirrored for right-to-left readers. */
export function WorldMap({ stops, chosen, onChoose }: Props) {
  const group = useId();
  return (
    <div class="world-map" role="radiogroup" aria-label={t("tour.map")}>
      <Drawing stops={stops} />
      {stops.map((stop, index) => {
        const [x, y] = placeOf(stop);
        const place = { left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` };
        const label = t("tour.pin", { number: index + 1, city: cityOf(stop), standing: standingAt(stop) });
        return (
          <label
            key={stop.id}
            class="pin"
            style={place}
            data-state={stop.trophy ? "won" : stop.locked ? "locked" : "open"}
          >
            <input
              type="radio"
              name={group}
              aria-label={label}
              checked={stop === chosen}
              onChange={() => onChoose(stop.id)}
            />
            <span class="pin-head" aria-hidden="true">
              {stop.trophy ? <Trophy metal={stop.trophy} /> : index + 1}
            </span>
            <span class="pin-name" aria-hidden="true">
              {cityOf(stop)}
            </span>
            {!stop.locked && !stop.trophy && <Cat colour="yellow" mood="happy" />}
          </label>
        );
      })}
    </div>
  );
}

function Drawing({ stops }: { stops: TourStop[] }) {
  return (
    <svg class="map-drawing" viewBox={`0 0 ${MAP.width} ${MAP.height}`} aria-hidden="true">
      <path class="map-shallows" d={COASTS.map(({ path }) => path).join("")} />
      <path class="map-waves" d={WAVES.join("")} />
      {COASTS.map(({ colour, path }) => (
        <path key={colour} class="map-land" data-land={colour} d={path} />
      ))}
      <g class="map-compass" transform="translate(70 390)">
        <circle r="24" />
        <path d="M0-38L7-7 38 0 7 7 0 38-7 7-38 0-7-7z" />
      </g>
      {stops.slice(1).map((stop, index) => (
        <path
          key={stop.id}
          class="map-flight"
          data-flown={!stop.locked}
          d={flight(placeOf(stops[index] ?? stop), placeOf(stop))}
        />
      ))}
    </svg>
  );
}
