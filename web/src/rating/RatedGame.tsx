import type { TableView } from "../api/types";
import { t } from "../locales/text";
import { profiles } from "../profile/endpoints";
import { ProfileGame } from "../profile/ProfileGame";
import { useGameFor, useProfileData } from "../profile/useProfile";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Icon } from "../ui/Icon";
import { RatingChange } from "./RatingChange";
import { useStart } from "./useStart";
import { resultInWords } from "./words";

export function RatedGame() {
  const { playing, loading } = useGameFor("rated");
  return (
    <ProfileGame
      playing={playing}
      loading={loading}
      back={{ to: "/rating", label: t("rating.mine") }}
      bar={playing && <span class="one-line">{t("rating.bar", { level: playing.level })}</span>}
      resignWarning={t("rating.resignWarning")}
    >
      {(table) => <NewRating table={table} />}
    </ProfileGame>
  );
}

function NewRating({ table }: { table: TableView }) {
  const rating = useProfileData(table.id, (token) => profiles.rating(token, table.variant));
  const result = rating?.history.find(({ table_id }) => table_id === table.id);
  const { busy, failure, start } = useStart(table.variant);
  return (
    <div class="new-rating stack" aria-live="polite">
      {rating && (
        <>
          {result && result.seats > 2 && <strong>{resultInWords(result)}</strong>}
          <p class="row">
            {t("rating.now")} <strong class="rating-number">{(result ?? rating).rating}</strong>{" "}
            {result && <RatingChange result={result} />}
            {rating.estimated && <span class="estimate">{t("rating.estimate")}</span>}
          </p>
          <button type="button" class="button go large" aria-busy={busy} onClick={() => start(rating.suggested_level)}>
            <Icon name="play" />
            {t("rating.playLevel", { level: rating.suggested_level })}
          </button>
          <ErrorMessage failure={failure} />
        </>
      )}
    </div>
  );
}
