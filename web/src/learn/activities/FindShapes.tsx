import { useLayoutEffect, useState } from "preact/hooks";
import { unlessOver } from "../../api/outage";
import { type Geometry, polygonsOf } from "../../board/geometry/geometry";
import { PiecePicture } from "../../board/pieces/Piece";
import { cellsInWords } from "../../board/words";
import { explain, t } from "../../locales/text";
import { actionFor } from "../../table/input/keys";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/useAction";
import { inRem, useSize } from "../../ui/useSize";
import { Coach, type Remark } from "../Coach";
import type { Verdict } from "../endpoints";
import { centred, MovingPiece, useMover } from "../moving/MovingPiece";
import { taskName } from "../words";
import type { KindProps } from "./props";
import { colourAt, geometryOf } from "./puzzle";

/** Drawing every shape of some size, square by square. */
export function FindShapes({ activity, working, wayOn }: KindProps) {
  const geometry = geometryOf(activity);
  const { pieces } = geometry.variant;
  const { shapes } = working.work;
  const squares = pieces[0]?.size ?? 0;
  const [drawn, setDrawn] = useState<string[]>([]);
  const [last, setLast] = useState<Verdict>();
  const { failure, busy, run } = useAction();

  function draw(cells: string[]) {
    setDrawn(cells);
    setLast(undefined);
  }

  async function offer() {
    const work = { ...working.work, shapes: [...shapes, drawn] };
    const marked = await working.mark(work);
    if (marked.verdict.done > shapes.length) {
      working.keep(work, marked);
      setDrawn([]);
    }
    setLast(marked.verdict);
  }

  function remark(): Remark {
    const trouble = unlessOver(failure);
    const words = { squares, total: pieces.length, left: pieces.length - shapes.length };
    if (trouble || working.solved) {
      return trouble ? { tone: "trouble", text: explain(trouble) } : { tone: "good", text: t("find.solved", words) };
    }
    switch (last?.code) {
      case "unfinished":
        return { tone: "good", text: t("find.new", words) };
      case "wrong_size":
      case "not_joined":
      case "same":
      case "same_turned":
      case "same_flipped":
        return { tone: "trouble", text: t(`find.${last.code}`, words) };
      default:
        return { tone: "tip", text: t("find.how", words) };
    }
  }

  return (
    <div class="bench find-shapes" data-colour={colourAt(shapes.length)}>
      <Coach
        title={taskName(activity.id)}
        remark={remark()}
        done={shapes.length}
        of={pieces.length}
        finished={working.solved}
      />
      <Paper geometry={geometry} drawn={drawn} draw={busy || working.solved ? undefined : draw} />
      {wayOn || (
        <div class="bench-controls">
          <div class="bench-tools">
            <button type="button" class="button" onClick={() => draw([])}>
              {t("activity.clear")}
            </button>
            <button type="button" class="button go" onClick={() => run(offer)}>
              <Icon name="check" />
              {t("find.add", { count: drawn.length, squares })}
            </button>
          </div>
        </div>
      )}
      <ol class="bench-tray found card" aria-label={t("find.found")} data-many={pieces.length > 6}>
        {pieces.map((_, index) => (
          <Found key={index} geometry={geometry} cells={shapes[index]} index={index} like={last?.like} />
        ))}
      </ol>
    </div>
  );
}

/** Squared paper. It is one stop for Tab, and the arrows go from square to square. */
function Paper({ geometry, drawn, draw }: { geometry: Geometry; drawn: string[]; draw?(cells: string[]): void }) {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const cells = [...geometry.cells].sort((one, other) => other.y - one.y || one.x - other.x);
  const [stop, setStop] = useState(cells[0]);

  function onKeyDown(event: KeyboardEvent) {
    const step = actionFor(event);
    if (typeof step === "object" && stop) {
      event.preventDefault();
      const next = geometry.at(stop.x + step[0], stop.y - step[1]);
      frame.current?.querySelector<HTMLElement>(`[data-cell="${next?.name}"]`)?.focus();
    }
  }

  return (
    <div class="bench-board" ref={frame}>
      <div
        class="paper"
        role="toolbar"
        aria-label={t("find.paper")}
        style={{ "--side": `${inRem(Math.min(width, height))}rem`, "--across": geometry.variant.width }}
        onKeyDown={onKeyDown}
      >
        {cells.map((cell) => {
          const filled = drawn.includes(cell.name);
          return (
            <button
              key={cell.name}
              type="button"
              data-cell={cell.name}
              aria-label={cell.name}
              aria-pressed={filled}
              tabIndex={cell === stop ? 0 : -1}
              onFocus={() => setStop(cell)}
              onClick={() => draw?.(filled ? drawn.filter((name) => name !== cell.name) : [...drawn, cell.name])}
            />
          );
        })}
      </div>
    </div>
  );
}

interface FoundProps {
  geometry: Geometry;
  cells: string[] | undefined;
  index: number;
  like: Verdict["like"] | undefined;
}

function Found({ geometry, cells, index, like }: FoundProps) {
  if (!cells) {
    return <li aria-hidden="true">?</li>;
  }
  const named = geometry.named(cells);
  const picture = { polygons: centred(polygonsOf(named)), colour: colourAt(index) };
  return like?.index === index ? (
    <li data-like="true">
      <Likeness {...picture} like={like} label={t("find.thisOne", { cells: cellsInWords(named) })} />
    </li>
  ) : (
    <li aria-label={cellsInWords(named)}>
      <PiecePicture {...picture} />
    </li>
  );
}

/** The shape that was found before, moving until it looks like the one on the paper. */
function Likeness({
  like,
  ...picture
}: Omit<Parameters<typeof MovingPiece>[0], "mover"> & { like: NonNullable<Verdict["like"]> }) {
  const mover = useMover();
  // The server gives the motion the other way. A flip undoes itself, and a turn is undone by turning back.
  useLayoutEffect(
    () => mover.moveTo({ flipped: like.flipped, degrees: like.flipped ? like.degrees : -like.degrees }),
    [like],
  );
  return <MovingPiece {...picture} mover={mover} least={1} />;
}
