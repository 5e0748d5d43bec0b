import "./stepper.css";
import { t } from "../../locales/text";
import { commentOf } from "../game/notes";
import { movesIn, siblingsOf } from "../game/tree";
import { StudyIcon } from "../StudyIcon";
import { type EditorProps, nodeInWords } from "../words";

const JUMPS = { first: -Infinity, back: -1, next: 1, last: Infinity };

/** Back and forth along the present line. */
export function Stepper({ game: { study }, geometry }: EditorProps) {
  const node = study.node.value;
  const [depth, deepest] = [study.path.value.length - 1, study.line.value.length - 1];
  const siblings = siblingsOf(study.tree.value, node);
  const words = nodeInWords(node, movesIn(study.path.value), geometry);

  const jump = (name: keyof typeof JUMPS) => (
    <button
      type="button"
      class="button"
      aria-label={t(`replay.${name}`)}
      aria-disabled={depth === (JUMPS[name] < 0 ? 0 : deepest)}
      onClick={() => study.step(JUMPS[name])}
    >
      <StudyIcon name={name} />
    </button>
  );

  return (
    <div class="study-stepper">
      {jump("first")}
      {jump("back")}
      <div>
        <p class="study-caption one-line" role="status">
          {words}
          {siblings.length > 1 &&
            ` · ${t("study.variation", { number: siblings.indexOf(node.id) + 1, count: siblings.length })}`}
          <span class="visually-hidden"> {node.step.move?.cells.join(" ")}</span>
          {commentOf(node) && <span class="visually-hidden"> {t("study.node.commented")}</span>}
        </p>
        <input
          type="range"
          max={deepest}
          value={depth}
          aria-label={t("replay.slider")}
          aria-valuetext={words}
          onInput={(event) => study.goToDepth(event.currentTarget.valueAsNumber)}
        />
      </div>
      {jump("next")}
      {jump("last")}
      {/* Where the comment's own field is far down the page, its beginning is repeated under the board. */}
      {commentOf(node) && (
        <p class="study-comment note" dir="auto" aria-hidden="true">
          {commentOf(node)}
        </p>
      )}
    </div>
  );
}
