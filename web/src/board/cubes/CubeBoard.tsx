import "./cubeBoard.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { MoveView } from "../../api/types";
import { t } from "../../locales/text";
import { inRem, useSize } from "../../ui/useSize";
import { CubeIcon, type IconName } from "./CubeIcon";
import { Building } from "./geometry/building";
import type { CubeGeometry } from "./geometry/geometry";
import type { Marks } from "./marks";
import { Scene } from "./Scene";
import { Tally, TopView } from "./TopView";

interface Props {
  geometry: CubeGeometry;
  moves: readonly MoveView[];
  label: string;
  marks?: Marks;
  /** How far the board is turned. A parent passes this to read or set it. */
  turns?: Signal<number>;
  /** Layers to draw on the view from above. */
  children?: ComponentChildren;
}

/** A game of Blokus 3D from the side and from above, as large as its positioned parent allows. */
export function CubeBoard({ geometry, moves, label, marks, children, ...props }: Props) {
  const ownTurns = useSignal(0);
  const turns = props.turns ?? ownTurns;
  const swapped = useSignal(false);
  const built = moves.map(({ colour, cells }) => `${colour} ${cells}`).join();
  const building = useMemo(() => new Building(geometry, moves), [geometry, built]);
  // Measured, because Safari 15 has no container queries.
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  return (
    <div class="board cube-board" ref={frame} data-pieces={moves.length}>
      <div
        class="cube-views"
        style={{ "--short-side": `${Math.min(width, height)}px` }}
        data-wide={width >= 1.5 * height}
        data-roomy={inRem(width) >= 18 && inRem(height) >= 14}
        data-narrow={inRem(width) <= 28}
        data-swapped={swapped.value}
        data-tall={geometry.sceneBox.height > geometry.sceneBox.width}
      >
        <div class="side-view">
          <Scene building={building} label={label} turns={turns.value} marks={marks} />
        </div>
        <div class="plan-view">
          <TopView building={building} turns={turns.value}>
            {children}
          </TopView>
        </div>
        <Tally building={building} />
        <div class="view-buttons">
          <ViewButton icon="clockwise" press={() => turns.value++} />
          <ViewButton icon="anticlockwise" press={() => turns.value--} />
          <ViewButton
            icon="swap"
            pressed={swapped.value}
            press={() => {
              swapped.value = !swapped.value;
            }}
          />
        </div>
      </div>
    </div>
  );
}

function ViewButton({ icon, pressed, press }: { icon: Exclude<IconName, "tip">; pressed?: boolean; press(): void }) {
  const label = t(`cubes.view.${icon}`);
  return (
    <button type="button" class="button" aria-label={label} title={label} aria-pressed={pressed} onClick={press}>
      <CubeIcon name={icon} />
    </button>
  );
}
