import { useMemo, useState } from "preact/hooks";
import { unlessOver } from "../../api/outage";
import type { PieceView } from "../../api/types";
import type { Geometry } from "../../board/geometry/geometry";
import { PiecePicture } from "../../board/pieces/Piece";
import { pieceInWords } from "../../board/words";
import { explain, t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { useFocusOnChange } from "../../ui/page/focus";
import { useAction } from "../../ui/useAction";
import { Coach, type Remark } from "../Coach";
import { centred, LineButtons, MovingPiece, TurnButton, useMover } from "../moving/MovingPiece";
import { taskName } from "../words";
import type { KindProps } from "./props";
import { colourOf, geometryOf, shapeOf } from "./puzzle";

const QUARTER_TURN = 90;

/** Sorting by symmetry: one piece at a time is tried against its outline, and put in a group. */
export function SortPieces({ activity, working, wayOn }: KindProps) {
  const geometry = geometryOf(activity);
  const { pieces } = geometry.variant;
  const { work, solved } = working;
  const by = activity.sorted_by ?? "mirror_lines";
  const [picked, pick] = useState<PieceView>();
  /** Those that the last check found wrong, and that haven't been sorted again. */
  const [doubtful, setDoubtful] = useState<readonly string[]>([]);
  const { failure, run } = useAction();
  const unsorted = pieces.filter(({ name }) => !(name in work.groups));
  const piece = solved ? undefined : (picked ?? unsorted[0] ?? pieces.find(({ name }) => doubtful.includes(name)));
  useFocusOnChange(piece?.name ?? "");

  function putIn(group: number) {
    if (piece) {
      working.keep({ ...work, groups: { ...work.groups, [piece.name]: group } });
      setDoubtful(doubtful.filter((name) => name !== piece.name));
      pick(undefined);
    }
  }

  async function check() {
    const answer = await working.mark(work);
    working.keep(work, answer);
    setDoubtful(answer.verdict.missorted);
  }

  function remark(): Remark {
    const trouble = unlessOver(failure);
    if (trouble || solved) {
      return trouble ? { tone: "trouble", text: explain(trouble) } : { tone: "good", text: t("sort.solved") };
    }
    if (doubtful.length > 0) {
      return { tone: "trouble", text: t("sort.missorted", { count: doubtful.length }) };
    }
    return { tone: "tip", text: piece ? t("sort.how", { by }) : t("sort.ready") };
  }

  return (
    <div class="bench sort-pieces">
      <Coach
        title={taskName(activity.id)}
        remark={remark()}
        done={pieces.length - unsorted.length - doubtful.length}
        of={pieces.length}
        finished={solved}
      />
      {piece && <Tester key={piece.name} geometry={geometry} piece={piece} turns={by === "turning_order"} />}
      <div class="bench-board groups" data-groups={activity.groups.length}>
        {activity.groups.map((group) => (
          <div key={group} class="group card">
            <button type="button" class="button sunny" aria-disabled={!piece} onClick={() => putIn(group)}>
              {t(`sort.group.${by}`, { group })}
            </button>
            <ul>
              {pieces
                .filter(({ name }) => work.groups[name] === group)
                .map((each) => (
                  <li key={each.name}>
                    <button
                      type="button"
                      data-piece={each.name}
                      data-doubtful={doubtful.includes(each.name)}
                      aria-label={t("sort.piece", {
                        piece: pieceInWords(geometry, each),
                        doubtful: String(doubtful.includes(each.name)),
                      })}
                      aria-pressed={each === piece}
                      disabled={solved}
                      onClick={() => pick(each)}
                    >
                      <PiecePicture polygons={shapeOf(geometry, each)} colour={colourOf(geometry, each)} />
                    </button>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
      {wayOn ||
        (!piece && (
          <div class="bench-controls">
            <button type="button" class="button large go" onClick={() => run(check)}>
              <Icon name="check" />
              {t("sort.check")}
            </button>
          </div>
        ))}
    </div>
  );
}

function Tester({ geometry, piece, turns }: { geometry: Geometry; piece: PieceView; turns: boolean }) {
  const polygons = useMemo(() => centred(shapeOf(geometry, piece)), [geometry, piece]);
  const mover = useMover();
  const Buttons = turns ? TurnButton : LineButtons;
  const label = pieceInWords(geometry, piece);
  return (
    <div class="bench-tray tester card" data-piece={piece.name}>
      <div class="tester-picture">
        <MovingPiece polygons={polygons} colour={colourOf(geometry, piece)} mover={mover} label={label} least={1.6} />
      </div>
      <p class="visually-hidden" role="status">
        {label}
      </p>
      <div class="tester-moves">
        <Buttons mover={mover} step={QUARTER_TURN} />
      </div>
    </div>
  );
}
