import "./playerRow.css";
import type { SeatView } from "../../api/types";
import { t } from "../../locales/text";
import { Cat } from "../../ui/Cat";
import type { DeskPlayer } from "../types";
import { concernsAbout } from "./concerns";
import type { DeskProps } from "./props";

interface Props extends DeskProps {
  id: string;
  seat?: SeatView;
  colour?: string;
  toMove?: boolean;
}

/** A player in one of the desk's lists. A child's line opens what the teacher can do for them. */
export function PlayerRow({ lesson, desk, nameOf, id, seat, colour, toMove }: Props) {
  const child = desk.players.find((player) => player.id === id);
  return (
    <li data-colour={colour ?? "grey"}>
      <button
        type="button"
        class="pupil"
        aria-current={toMove}
        disabled={!child}
        onClick={() => lesson.show({ kind: "child", id })}
      >
        {colour && <Cat colour={colour} robot={seat?.computer || seat?.stand_in} />}
        <bdi class="one-line">{nameOf(id, colour)}</bdi>
        {child && <Badges child={child} standIn={seat?.stand_in} />}
        {seat && (
          <strong>
            <span class="visually-hidden">{t("table.score")}</span>
            {seat.points}
          </strong>
        )}
      </button>
    </li>
  );
}

export function Badges({ child, standIn }: { child: DeskPlayer; standIn?: boolean }) {
  const badges = [
    ...concernsAbout(child),
    ...(child.removed ? (["removed"] as const) : []),
    ...(standIn ? (["computer"] as const) : []),
    ...(child.allowance === "usual" ? [] : [child.allowance]),
  ];
  return (
    <span class="desk-badges">
      {badges.map((badge) => (
        <span key={badge} class="desk-badge" data-badge={badge}>
          {t(`desk.badge.${badge}`)}
        </span>
      ))}
    </span>
  );
}
