import { t } from "../../locales/text";
import { say } from "../../table/commentary/liveRegion";
import { cutOff, type Edit, forkAbove, moveUp, promote } from "../game/edits";
import { commentOf, MARKS, markOf, setComment, setMark } from "../game/notes";
import type { Study } from "../game/study";
import { StudyIcon, type StudyIconName } from "../StudyIcon";
import type { EditorProps } from "../words";
import { TreeView } from "./TreeView";

const LONGEST_COMMENT = 100_000;

/** The tree, and what can be done to the move that is shown. */
export function MovesPanel({ game: { study }, geometry }: EditorProps) {
  const node = study.node.value;
  const inVariation = forkAbove(study.tree.value, node.id) !== undefined;

  function tool(name: "promote" | "moveUp" | "delete", icon: StudyIconName, edit: Edit, possible: boolean) {
    function use() {
      if (possible) {
        study.edit(edit);
        say(t(`study.${name}.done`));
      }
    }
    return (
      <button type="button" class="button small" aria-disabled={!possible} onClick={use}>
        <StudyIcon name={icon} />
        {t(`study.${name}`)}
      </button>
    );
  }

  return (
    <>
      <TreeView study={study} geometry={geometry} />
      <div class="study-buttons">
        {tool("promote", "top", promote, inVariation)}
        {tool("moveUp", "up", moveUp, inVariation)}
        {tool("delete", "bin", cutOff, node.parent !== null)}
      </div>
      <Marks study={study} />
      <label class="study-field">
        {t("study.comment")}
        <textarea
          dir="auto"
          rows={3}
          maxLength={LONGEST_COMMENT}
          value={commentOf(node)}
          onInput={(event) => study.edit(setComment(event.currentTarget.value), `comment ${node.id}`)}
        />
      </label>
    </>
  );
}

function Marks({ study }: { study: Study }) {
  const node = study.node.value;
  const chosen = markOf(node);
  return (
    <fieldset class="study-buttons">
      <legend>{t("study.marks")}</legend>
      {MARKS.map((mark) => (
        <button
          key={mark.name}
          type="button"
          class="button small"
          dir="ltr"
          title={t(`study.mark.${mark.name}`)}
          aria-label={t(`study.mark.${mark.name}`)}
          aria-pressed={mark === chosen}
          disabled={!node.step.move}
          onClick={() => study.edit(setMark(mark === chosen ? undefined : mark))}
        >
          {mark.sign}
        </button>
      ))}
    </fieldset>
  );
}
