import "./portrait.css";
import type { TourOpponent } from "../../profile/endpoints";
import { EARS, EYES, HEADS, MOUTHS, NOSE, SHOULDERS, WHISKERS } from "./faces";
import { LOOKS, type Shape } from "./looks";

const MIRRORED = "matrix(-1 0 0 1 100 0)";

/** Its background has the colour of the opponent's style. */
export function Portrait({ opponent }: { opponent: TourOpponent }) {
  const look = LOOKS[opponent.id];
  if (!look) {
    return null;
  }
  const [head, ears, eyes, mouth] = look.face;
  const [whites, pupils, lids] = EYES[eyes];
  return (
    <svg class="portrait" viewBox="0 0 100 100" data-style={opponent.style} aria-hidden="true">
      <path style={paint(look.coat)} d={SHOULDERS} />
      {[undefined, MIRRORED].map((side) => (
        <g key={side} transform={side}>
          <path style={paint(look.fur)} d={EARS[ears][0]} />
          <path class="portrait-mark" style={paint("pink")} d={EARS[ears][1]} />
        </g>
      ))}
      <path style={paint(look.fur)} d={HEADS[head]} />
      <g class="portrait-mark">{look.marks?.map(painted)}</g>
      <path d={HEADS[head]} />
      <path style={paint("snow")} d={whites} />
      <path class="portrait-pupils" d={pupils} />
      <path class="portrait-lids" d={lids} />
      <path style={paint("pink")} d={NOSE} />
      <path d={MOUTHS[mouth]} />
      <path class="portrait-whiskers" d={WHISKERS} />
      {look.wears.map(painted)}
    </svg>
  );
}

function painted([colour, path]: Shape) {
  return <path key={path} style={paint(colour)} d={path} />;
}

function paint(colour: string) {
  return { fill: `var(--paint-${colour})` };
}
