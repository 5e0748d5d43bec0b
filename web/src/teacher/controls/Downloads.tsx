import type { RoomView } from "../../api/types";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import type { Lesson } from "../lesson";

export function Downloads({ lesson, room }: { lesson: Lesson; room: RoomView }) {
  const games = room.teacher?.games ?? [];
  // A championship or a club has too many games for a button each.
  const files = room.championship || room.club ? [] : games;
  return games.length === 0 ? null : (
    <section class="downloads card stack">
      <h2>{t("downloads.title")}</h2>
      <div class="row">
        <button type="button" class="button primary" onClick={() => lesson.saveResults()}>
          <Icon name="download" />
          {t("downloads.results")}
        </button>
        {files.map((game) => (
          <button key={game.id} type="button" class="button" onClick={() => lesson.saveGame(game)}>
            <Icon name="download" />
            {t("downloads.game", { round: game.round, number: game.number })}
          </button>
        ))}
      </div>
      {files.length > 0 && <p class="quiet">{t("downloads.note")}</p>}
    </section>
  );
}
