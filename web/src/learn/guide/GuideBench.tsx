import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Layer } from "../../board/Board";
import type { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Geometry } from "../../board/geometry/geometry";
import { Faults, HintMark, Preview, TouchDots } from "../../board/marks";
import { t } from "../../locales/text";
import { CubeControls } from "../../table/cubes/CubeControls";
import { CubePlayBoard } from "../../table/cubes/CubePlayBoard";
import { CubeTray } from "../../table/cubes/CubeTray";
import { useCubePlay } from "../../table/cubes/useCubePlay";
import { useHintInHand } from "../../table/FlatTable";
import { HandControls } from "../../table/hand/HandControls";
import { PlayBoard } from "../../table/hand/PlayBoard";
import { Tray } from "../../table/hand/Tray";
import { type Play, usePlay } from "../../table/hand/usePlay";
import type { SeatContext } from "../../table/seatContext";
import { TableIcon } from "../../table/TableIcon";
import { Icon } from "../../ui/Icon";
import { Coach, WayOn } from "../Coach";
import { nudgeFor, remarkOn, type Stage, titleOf } from "./stage";

interface Props<Shape> {
  stage: Stage;
  context: SeatContext;
  geometry: Shape;
}

export function FlatStep({ stage, context, geometry }: Props<Geometry>) {
  const play = usePlay(context, geometry);
  const frame = useRef<HTMLDivElement>(null);
  const { mistake } = stage;
  return (
    <GuideBench {...{ stage, context, play, frame }} controls={<HandControls context={context} play={play} />}>
      <Tray play={play} board={frame} />
      <PlayBoard table={context.table} play={play} frame={frame}>
        {mistake && (
          <Layer geometry={geometry}>
            <Preview cells={geometry.named(mistake.cells)} colour={play.colourName} state="misfit" />
          </Layer>
        )}
        <Marks stage={stage} geometry={geometry} />
      </PlayBoard>
    </GuideBench>
  );
}

export function CubeStep({ stage, context, geometry }: Props<CubeGeometry>) {
  const play = useCubePlay(context, geometry);
  const frame = useRef<HTMLDivElement>(null);
  const { step, mistake, finished } = stage;
  const cells = mistake?.cells ?? step.cells;
  const suggested = finished || step.kind === "block" ? undefined : { cells, colour: play.colour };
  return (
    <GuideBench {...{ stage, context, play, frame }} controls={<CubeControls context={context} play={play} />}>
      <CubeTray play={play} board={frame} />
      <CubePlayBoard table={context.table} play={play} frame={frame} suggested={suggested}>
        <Marks stage={stage} geometry={geometry} />
      </CubePlayBoard>
    </GuideBench>
  );
}

function Marks({ stage: { guide, step, mistake, finished }, geometry }: { stage: Stage; geometry: Geometry }) {
  if (finished) {
    return null;
  }
  return mistake ? (
    <Layer geometry={geometry}>
      <Faults cells={geometry.named(mistake.why.cells)} />
    </Layer>
  ) : (
    <Layer geometry={geometry} class="guide-target">
      <HintMark cells={geometry.named(step.kind === "block" ? step.blocked : step.cells)} />
      <TouchDots cells={geometry.named(step.blocked)} colour={geometry.colourName(guide.rival)} />
    </Layer>
  );
}

interface BenchProps extends Omit<Props<never>, "geometry"> {
  play: Play;
  frame: RefObject<HTMLDivElement>;
  controls: ComponentChildren;
  /** The tray and the board. */
  children: ComponentChildren;
}

function GuideBench({ stage, context, play, frame, controls, children }: BenchProps) {
  const { hand } = play;
  const { guide, step, done, finished, mistake } = stage;
  const hint = useHintInHand(context, play, frame);
  const piece = hand.held.value?.piece;
  const hasMoved = useRef(false);

  // A step begins from the piece's first orientation, however the tray happens to show it.
  useLayoutEffect(() => {
    if (piece && !hint.cells && step.kind !== "block") {
      hand.held.value = { piece, orientation: 0 };
    }
  }, [piece]);

  // The button that leads on from a mistake, or back to the start, takes the focus away with it.
  useLayoutEffect(() => {
    if (hasMoved.current && document.activeElement === document.body) {
      frame.current?.parentElement?.querySelector<HTMLElement>(".tray button:enabled")?.focus();
    }
    hasMoved.current = true;
  }, [done]);

  return (
    <div
      class="bench guide"
      data-colour={play.colourName}
      data-step={finished ? "finished" : step.kind}
      data-nudge={finished || mistake ? undefined : nudgeFor(stage, play)}
    >
      <Coach
        title={titleOf(stage, hand.geometry)}
        remark={remarkOn(stage, play)}
        done={done}
        of={guide.steps.length}
        finished={finished}
      />
      {children}
      {mistake && (
        <WayOn>
          <button type="button" class="button large go" onClick={mistake.onward}>
            <Icon name="check" />
            {t("guide.gotIt")}
          </button>
        </WayOn>
      )}
      {finished && (
        <WayOn>
          {stage.after}
          <button type="button" class="button" onClick={stage.again}>
            {t("learn.again")}
          </button>
        </WayOn>
      )}
      {!mistake && !finished && (
        <div class="bench-controls">
          {controls}
          <div class="bench-tools">
            <button type="button" class="button small" onClick={hint.ask}>
              <TableIcon name="hint" />
              {t("guide.showMe")}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
