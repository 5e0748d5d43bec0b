import type { Ranked } from "../../../formats/types";
import { t } from "../../../locales/text";
import { Badges } from "../PlayerRow";
import type { DeskProps } from "../props";

interface Props<Line> extends DeskProps {
  lines: readonly Line[];
  remarkOn(line: Line): string;
}

/** Everybody, best first. A line opens what the teacher can do for that child. */
export function WholeList<Line extends Ranked>({ lesson, desk, nameOf, lines, remarkOn }: Props<Line>) {
  const children = new Map(desk.players.map((child) => [child.id, child]));
  return (
    <ol class="whole-list">
      {lines.map((line) => {
        const child = children.get(line.player_id);
        return (
          <li key={line.player_id}>
            <button
              type="button"
              data-place={line.place}
              onClick={() => lesson.show({ kind: "child", id: line.player_id })}
            >
              <strong class="top-place">{line.place}</strong>
              <bdi class="one-line">{nameOf(line.player_id)}</bdi>
              {child && <Badges child={{ ...child, online: null }} />}
              <span class="top-points">{t("podium.points", { points: line.points })}</span>
              <small class="quiet">{remarkOn(line)}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
