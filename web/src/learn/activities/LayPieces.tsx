import { useMemo, useRef } from "preact/hooks";
import { unlessOver } from "../../api/outage";
import { Layer } from "../../board/Board";
import { polygonsOf } from "../../board/geometry/geometry";
import { pieceOn, poseOn } from "../../board/geometry/pieceOn";
import { outlineOf, pathOf } from "../../board/geometry/polygons";
import { PiecePicture } from "../../board/pieces/Piece";
import { explain, t } from "../../locales/text";
import { HandControls } from "../../table/hand/HandControls";
import { PlayBoard } from "../../table/hand/PlayBoard";
import { Tray } from "../../table/hand/Tray";
import { type Play, usePlay } from "../../table/hand/usePlay";
import { boardPoint } from "../../table/input/pointing";
import { seatAt } from "../../table/noTable";
import { TableIcon } from "../../table/TableIcon";
import { Coach, type Remark } from "../Coach";
import { taskName } from "../words";
import type { KindProps } from "./props";
import { colourOf, geometryOf, movesOf } from "./puzzle";

/** Filling a shape, or making the smallest perimeter. A piece that is down can be picked up again. */
export function LayPieces(props: KindProps) {
  const { activity, working, wayOn } = props;
  const { work, marked, solved } = working;
  const geometry = geometryOf(activity);
  const frame = useRef<HTMLDivElement>(null);
  const pressedEmptyHanded = useRef(false);
  const moves = useMemo(() => movesOf(geometry, work.shapes), [geometry, work]);
  const placed = work.shapes.map((cells) => pieceOn(geometry, cells));
  const context = seatAt({
    variant: activity.id,
    moves,
    colour: 1,
    pieces: geometry.variant.pieces.filter((piece) => !placed.includes(piece)).map(({ name }) => name),
    fits: marked && { handles: marked.handles, touch_points: [] },
    async play(cells) {
      const more = { ...work, shapes: [...work.shapes, cells] };
      working.keep(more, await working.mark(more));
    },
  });
  const plain = usePlay(context, geometry);
  const { hand } = plain;
  const held = hand.held.value;
  const play: Play = { ...plain, colourName: held ? colourOf(geometry, held.piece) : "blue", undone: false };

  function takeBack(shape: string[] | undefined, { intoHand = false } = {}) {
    const pose = shape && poseOn(geometry, shape);
    if (pose && !solved && !play.sending) {
      working.revise({ ...work, shapes: work.shapes.filter((other) => other !== shape) });
      if (intoHand) {
        hand.pick(pose);
        hand.goTo(pose);
      }
    }
  }

  const shapeOn = (cell?: { name: string }) => work.shapes.find((shape) => cell && shape.includes(cell.name));

  function onClick(event: MouseEvent) {
    const board = frame.current;
    if (pressedEmptyHanded.current && board?.contains(event.target as Node)) {
      const [x, y] = boardPoint(board, geometry.box, event);
      takeBack(shapeOn(geometry.at(Math.floor(x), Math.floor(-y))), { intoHand: true });
    }
  }

  function onKeyDown({ key, target, defaultPrevented }: KeyboardEvent) {
    if (["Enter", "Delete", "Backspace"].includes(key) && target === frame.current && !held && !defaultPrevented) {
      takeBack(shapeOn(hand.explored.value), { intoHand: key === "Enter" });
    }
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens in on the board inside it
    <div
      class="bench lay-pieces"
      data-colour={play.colourName}
      onPointerDown={() => {
        pressedEmptyHanded.current = !held;
      }}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <Coach
        title={taskName(activity.id)}
        remark={remarkOn(props, play)}
        done={moves.length}
        of={geometry.variant.pieces.length}
        finished={solved}
      />
      <Tray
        play={play}
        board={frame}
        picture={({ piece, polygons }, scale) => (
          <PiecePicture polygons={polygons} colour={colourOf(geometry, piece)} scale={scale} />
        )}
      />
      <PlayBoard table={context.table} play={play} frame={frame}>
        {activity.kind === "perimeter" && (
          <Layer geometry={geometry}>
            <path class="fence" d={pathOf(outlineOf(polygonsOf(geometry.named(work.shapes.flat()))))} />
          </Layer>
        )}
      </PlayBoard>
      {wayOn || (
        <div class="bench-controls">
          <HandControls context={context} play={play} />
          <div class="bench-tools">
            <button type="button" class="button small" onClick={() => takeBack(work.shapes[moves.length - 1])}>
              <TableIcon name="undo" />
              {t("play.undo")}
            </button>
            <button type="button" class="button small" onClick={() => play.sending || working.startAgain()}>
              {t("activity.clear")}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

function remarkOn({ activity: { kind }, working: { marked } }: KindProps, play: Play): Remark {
  const refusal = unlessOver(play.refusal);
  const perimeter = marked?.verdict.perimeter ?? 0;
  if (refusal) {
    return { tone: "trouble", text: explain(refusal) };
  }
  switch (marked?.verdict.code) {
    case "solved":
      return {
        tone: "good",
        text: t(kind === "fill" ? "fill.solved" : "perimeter.solved", {
          perimeter,
          area: play.hand.geometry.cells.length,
        }),
      };
    case "stuck":
      return { tone: "trouble", text: t("fill.stuck") };
    case "not_joined":
      return { tone: "trouble", text: t("perimeter.notJoined") };
    case "too_long":
      return { tone: "trouble", text: t("perimeter.tooLong", { perimeter }) };
    default:
      return { tone: "tip", text: kind === "fill" ? t("fill.how") : t("perimeter.how", { perimeter }) };
  }
}
