import "./formats.css";
import type { ComponentChildren } from "preact";
import { t } from "../locales/text";
import type { NameOf } from "../room/names";
import type { Ranked } from "./types";

interface Props {
  title: string;
  lines: readonly Ranked[];
  nameOf: NameOf;
  me?: string;
  /** Says why those on the same points stand in this order. */
  withTieBreaks?: boolean;
  /** Shown under the list. */
  children?: ComponentChildren;
}

export function TopList({ title, lines, nameOf, me, withTieBreaks, children }: Props) {
  return lines.length === 0 ? null : (
    <section class="top-list card stack">
      <h2>{title}</h2>
      <ol>
        {lines.map((line) => (
          <li key={line.player_id} data-place={line.place} aria-current={line.player_id === me}>
            <strong class="top-place">{line.place}</strong>
            <bdi class="one-line">{nameOf(line.player_id)}</bdi>
            {withTieBreaks && <small class="quiet">{tieBreakOf(line)}</small>}
            <span class="top-points">{t("podium.points", { points: line.points })}</span>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

/** The tie-breaks up to the one that parts a player from others on the same points. Empty if there are none. */
export function tieBreakOf({ tie_break, opponents_points: opponents = 0, squares = 0 }: Ranked): string {
  const last = tie_break === "shared" ? "squares" : tie_break;
  return last ? t(`tieBreak.${last}`, { opponents, squares }) : "";
}
