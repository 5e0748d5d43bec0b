import "./progress.css";
import { t } from "../../locales/text";
import type { DeskProps } from "./props";

/** How far every table has got. Each bar leads to its table. */
export function Progress({ room, desk }: DeskProps) {
  return (
    <nav class="desk-progress" aria-label={t("desk.progress")}>
      {room.tables.map(({ id, number }) => {
        const share = desk.progress[id] ?? 0;
        return (
          <a key={id} href={`#table-${number}`}>
            <strong>{t("table.number", { number })}</strong> {t("teach.share", { share })}
            <progress value={share} aria-hidden="true" />
          </a>
        );
      })}
    </nav>
  );
}
