import "./confetti.css";
import { useMemo } from "preact/hooks";

const COLOURS = ["blue", "yellow", "red", "green", "purple", "orange"];
const TILES = 42;

/** One shower of little tiles. It ends by itself. */
export function Confetti() {
  const tiles = useMemo(() => Array.from({ length: TILES }, (_, index) => tile(index)), []);
  return (
    <div class="confetti" aria-hidden="true">
      {tiles}
    </div>
  );
}

function tile(index: number) {
  const style = {
    insetInlineStart: `${(100 * (index + Math.random())) / TILES}%`,
    animationDelay: `${0.5 + 1.5 * Math.random()}s`,
    animationDuration: `${2 + Math.random()}s`,
    "--spin": `${900 * (Math.random() - 0.5)}deg`,
  };
  return <span key={index} data-colour={COLOURS[index % COLOURS.length]} style={style} />;
}
