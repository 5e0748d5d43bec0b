import { useMemo } from "preact/hooks";
import { FlatBoard, Layer } from "../../board/FlatBoard";
import { Geometry, wholeTiles } from "../../board/geometry/geometry";
import { Faults, Preview, StartMarks, TouchDots } from "../../board/marks";
import { Cat } from "../../ui/Cat";
import { Icon } from "../../ui/Icon";
import type { GameForm } from "../catalogue";
import pictures from "./rulePictures.json";

/** A part of a real board, with colour 1 to move. Cells are separated by blanks. A test has the engine judge it. */
interface Picture {
  /** The bottom left and top right cells of what is shown, as x, y, x, y. */
  window: number[];
  pieces: { colour: number; cells: string }[];
  starts?: boolean;
  fits?: string;
  misfit?: { cells: string; code: string; faults: string };
  dots?: string;
  /** Corners that colour 1 has lost. */
  blocked?: string;
  /** "turning" is one piece three times: as it starts, turned, and then flipped. "winning" crowns colour 1. */
  shows?: string;
}

export type RuleStep = Picture & { step: string; variant: string };

const PICTURES: Record<string, { variant: string; steps: Omit<RuleStep, "variant">[] }> = pictures;

/** A form has pictures of its own where its game's would mislead, as when it starts elsewhere. */
export function stepsOf({ game, variant }: GameForm): RuleStep[] {
  const own = stepsUnder(variant);
  return stepsUnder(game).map((usual) => own.find(({ step }) => step === usual.step) ?? usual);
}

function stepsUnder(name: string): RuleStep[] {
  const { variant = name, steps = [] } = PICTURES[name] ?? {};
  return steps.map((step) => ({ ...step, variant }));
}

export function RulePicture({ board, picture, label }: { board: Geometry; picture: Picture; label: string }) {
  const geometry = useMemo(() => partOf(board, picture.window), [board, picture.window]);
  const cells = (names = "") => geometry.named(names.split(" "));
  const moves = picture.pieces.map(({ colour, cells }) => ({ colour, cells: cells.split(" ") }));
  const colour = geometry.colourName(1);
  return (
    <>
      <FlatBoard geometry={geometry} moves={moves} label={label}>
        <Layer geometry={geometry}>
          <TouchDots cells={wholeTiles(cells(picture.dots))} colour={colour} />
          {picture.fits && <Preview cells={cells(picture.fits)} colour={colour} state="fits" />}
          {picture.misfit && <Preview cells={cells(picture.misfit.cells)} colour={colour} state="misfit" />}
          {picture.starts && <StartMarks geometry={geometry} moves={moves} own={1} />}
          <Faults cells={cells(picture.misfit?.faults ?? picture.blocked)} />
        </Layer>
      </FlatBoard>
      {picture.shows === "turning" && <Turning />}
      {picture.shows === "winning" && (
        <span class="rule-badge winner">
          <Cat colour={colour} mood="happy" crowned />
        </span>
      )}
    </>
  );
}

function Turning() {
  return (
    <>
      <span class="rule-badge turn">
        <Icon name="turn" />
      </span>
      <span class="rule-badge flip">
        <Icon name="flip" />
      </span>
    </>
  );
}

function partOf({ variant }: Geometry, [left = 0, bottom = 0, right = 0, top = 0]: number[]): Geometry {
  const cells = variant.cells.filter(([, x, y]) => x >= left && x <= right && y >= bottom && y <= top);
  return new Geometry({ ...variant, cells });
}
