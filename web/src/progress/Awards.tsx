import "./progress.css";
import { t } from "../locales/text";
import { LineIcon } from "../ui/Icon";
import type { Award } from "./types";

const LOOKS: Record<Award, { colour: string; path: string }> = {
  every_piece: { colour: "blue", path: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" },
  smallest_last: { colour: "yellow", path: "M8.5 8.5h7v7h-7zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2" },
  pentominoes: { colour: "purple", path: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z" },
  ten_challenges: { colour: "orange", path: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z" },
  level_3: { colour: "green", path: "M5 16l7-8 7 8" },
  level_6: { colour: "red", path: "M5 12l7-8 7 8M5 20l7-8 7 8" },
  gold_trophy: { colour: "yellow", path: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8" },
};

export const AWARDS = Object.keys(LOOKS) as Award[];

/** `toEarn` are shown too, so that a child knows what there is to aim for. */
export function Awards({ earned, toEarn = [] }: { earned: readonly Award[]; toEarn?: readonly Award[] }) {
  return (
    <ul class="awards">
      {[...new Set([...earned, ...toEarn])].map((award) => {
        const isEarned = earned.includes(award);
        return (
          <li key={award} data-earned={isEarned} data-colour={isEarned ? LOOKS[award].colour : "grey"}>
            <span class="award-medal">
              <LineIcon path={LOOKS[award].path} />
            </span>
            <span>
              {t(`award.${award}`)}{" "}
              {toEarn.length > 0 && <small>{t(isEarned ? "awards.earned" : "awards.notYet")}</small>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
