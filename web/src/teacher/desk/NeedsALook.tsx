import { t } from "../../locales/text";
import { CONCERNS, concernsAbout } from "./concerns";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";

/** Who needs the teacher, and at which table. */
export function NeedsALook({ lesson, room, desk, nameOf }: DeskProps) {
  const tableOf = (id: string) => room.status === "playing" && room.tables.find(({ players }) => players.includes(id));
  // In a championship or a club, being offline with no game only means not having come today.
  const isLesson = !room.championship && !room.club;
  const expected = desk.players.filter(({ id, online, flagged }) => isLesson || online || flagged || tableOf(id));
  const groups = CONCERNS.map((concern) => ({
    concern,
    who: expected.filter((child) => concernsAbout(child).includes(concern)),
  })).filter(({ who }) => who.length > 0);

  return (
    <Panel title={t("desk.look.title")} aside={groups.length === 0 && <p class="quiet">{t("desk.look.nobody")}</p>}>
      {groups.map(({ concern, who }) => (
        <div key={concern} class="desk-concern row" data-concern={concern}>
          <h3 class="desk-badge" data-badge={concern}>
            {t(`desk.badge.${concern}`)}
          </h3>
          {who.map(({ id }) => {
            const table = tableOf(id);
            return (
              <button key={id} type="button" class="button small" onClick={() => lesson.show({ kind: "child", id })}>
                <bdi class="one-line">{nameOf(id)}</bdi>
                {table && <small class="quiet">{t("table.number", { number: table.number })}</small>}
              </button>
            );
          })}
        </div>
      ))}
    </Panel>
  );
}
