import { t, wordFor } from "../locales/text";
import type { RatingView } from "../profile/endpoints";
import { Cat } from "../ui/Cat";
import { Graph } from "./Graph";
import { History } from "./History";
import { RatingChange } from "./RatingChange";

/** The rating in one variant, and how it got there. */
export function RatingSummary({ rating }: { rating: RatingView }) {
  const latest = rating.history[rating.history.length - 1];
  return (
    <section class="standing card stack" aria-labelledby="standing">
      <h2 id="standing">{t("rating.yours", { variant: wordFor("variant", rating.variant) })}</h2>
      <p class="row">
        <strong class="rating-number">{rating.rating}</strong>
        {latest && <RatingChange result={latest} />}
        {rating.estimated && <span class="estimate">{t("rating.estimate")}</span>}
        <span class="quiet">
          {t("rating.games", { games: rating.games })} {latest && rating.provisional && t("rating.provisional")}
        </span>
      </p>
      {latest ? (
        <>
          <Graph rating={rating} />
          <History results={rating.history} />
        </>
      ) : (
        <p class="no-graph quiet">
          <Cat colour="orange" mood="asleep" />
          {t("rating.noGraph")}
        </p>
      )}
      {rating.estimated && <p class="small-print quiet">{t("rating.estimateDetail")}</p>}
    </section>
  );
}
