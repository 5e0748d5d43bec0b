import { useState } from "preact/hooks";
import { LevelPicker } from "../games/pickers/LevelPicker";
import { t, wordFor } from "../locales/text";
import type { RatingView } from "../profile/endpoints";
import { Cat } from "../ui/Cat";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Icon } from "../ui/Icon";
import { useStart } from "./useStart";

export function NextGame({ rating }: { rating: RatingView }) {
  const [picked, pick] = useState<number>();
  const { busy, failure, start } = useStart(rating.variant);
  const level = picked ?? rating.suggested_level;
  const values = { level, rating: rating.levels[level - 1] ?? 0, estimated: String(level > rating.measured_levels) };
  return (
    <>
      <LevelPicker variant={rating.variant} value={level} onChoose={pick} />
      <p>
        <strong>{t("rating.suggested", { level: rating.suggested_level })}</strong> {t("rating.ofLevel", values)}
      </p>
      <div class="next-game row">
        <button type="button" class="button go large" aria-busy={busy} onClick={() => start(level)}>
          <Icon name="play" />
          {t("rating.play")}
        </button>
        <p class="row">
          {t("rating.youPlay")}
          {rating.colours_now.map((colour) => (
            <strong key={colour} class="row">
              <Cat colour={colour} />
              {wordFor("colour", colour)}
            </strong>
          ))}
        </p>
      </div>
      <ErrorMessage failure={failure} />
      <p class="small-print quiet">{t("rating.rules", { days: rating.idle_days })}</p>
    </>
  );
}
