import "./guide.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Failure } from "../../api/failure";
import { useFetched } from "../../api/useFetched";
import { CubeGeometry } from "../../board/cubes/geometry/geometry";
import type { Geometry } from "../../board/geometry/geometry";
import { useGeometry } from "../../board/geometry/useGeometry";
import { seatAt } from "../../table/noTable";
import { Loading } from "../../ui/page/Page";
import { GUIDED_GAME, type Guide, learning } from "../endpoints";
import { BLANK, type Learner, savedWork, saveWork } from "../learner";
import { CubeStep, FlatStep } from "./GuideBench";
import type { Mistake, Stage } from "./stage";

interface Props {
  variant: string;
  learner: Learner;
  /** Buttons for when it is over. */
  children?: ComponentChildren;
}

/** A first game of a few steps. The server sets and judges each. */
export function GuidedGame({ variant, ...props }: Props) {
  const guide = useFetched(variant, () => learning.guide(variant));
  const geometry = useGeometry(variant);
  return guide?.variant === variant && geometry ? (
    <Steps key={variant} guide={guide} geometry={geometry} {...props} />
  ) : (
    <Loading />
  );
}

function Steps({ guide, geometry, learner, children }: Omit<Props, "variant"> & { guide: Guide; geometry: Geometry }) {
  const { variant, colour, steps } = guide;
  const task = `${GUIDED_GAME} ${variant}`;
  const [moves, setMoves] = useState(() => savedWork(learner, task).shapes);
  const [mistake, setMistake] = useState<Mistake>();
  const finished = moves.length >= steps.length;
  const step = steps[Math.min(moves.length, steps.length - 1)];
  const board = useMemo(
    () => [...(step?.moves ?? []), ...(finished ? moves.slice(-1) : []).map((cells) => ({ colour, cells }))],
    [step, moves],
  );
  if (!step) {
    return null;
  }

  function goOn(shapes: string[][]) {
    saveWork(learner, task, { ...BLANK, shapes });
    setMistake(undefined);
    setMoves(shapes);
  }

  async function play(cells: string[]) {
    const shapes = [...moves, cells];
    const { fault } = await learner.send((token) => learning.playGuide(token, variant, shapes), BLANK);
    if (fault) {
      const why = new Failure({ status: 422, code: fault.code, detail: "", cells: fault.cells });
      setMistake({ cells, why, onward: () => goOn(shapes) });
    } else {
      goOn(shapes);
    }
  }

  const resting = finished || mistake !== undefined;
  const context = seatAt({
    variant,
    moves: board,
    colour,
    pieces: resting ? [] : step.pieces,
    // A piece that showed red as it was moved would give the answer away.
    fits: resting || step.kind === "refused" ? undefined : step,
    turn: moves.length,
    ringsLastMove: finished,
    play,
    hint: async () => step.cells,
  });
  const stage: Stage = { guide, step, done: moves.length, finished, mistake, again: () => goOn([]), after: children };
  return geometry instanceof CubeGeometry ? (
    <CubeStep stage={stage} context={context} geometry={geometry} />
  ) : (
    <FlatStep stage={stage} context={context} geometry={geometry} />
  );
}
