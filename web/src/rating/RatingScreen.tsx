import "./rating.css";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { VariantPicker } from "../games/pickers/VariantPicker";
import { t, wordFor } from "../locales/text";
import { type ProfileView, profiles } from "../profile/endpoints";
import { IfOwner } from "../profile/IfOwner";
import { ProfilePanel } from "../profile/ProfilePanel";
import { RecoveryOffer } from "../profile/RecoveryOffer";
import { useProfile, useProfileData } from "../profile/useProfile";
import { Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { NextGame } from "./NextGame";
import { RatedGame } from "./RatedGame";
import { RatingSummary } from "./RatingSummary";
import { RATED_GAME } from "./useStart";

const FIRST_VARIANT = "duo";

export function RatingScreen({ inGame }: { inGame: boolean }) {
  return <IfOwner>{inGame ? <RatedGame /> : <Overview />}</IfOwner>;
}

function Overview() {
  useTitle(t("rating.title"));
  const { view, loading } = useProfile();
  const [picked, pick] = useState<string>();
  const underWay = view?.playing.find(({ purpose }) => purpose === "rated");
  const variant = picked ?? underWay?.variant ?? view?.ratings[0]?.variant ?? FIRST_VARIANT;
  const fetched = useProfileData(variant, (token) => profiles.rating(token, variant));
  const rating = loading ? undefined : fetched;
  return (
    <Page>
      <div class="progress-page stack">
        <header class="row">
          <h1>{t("rating.title")}</h1>
          {underWay && (
            <p class="under-way note row">
              {t("rating.underWay", { variant: wordFor("variant", underWay.variant), level: underWay.level })}
              <Link to={RATED_GAME} class="button sunny">
                {t("profile.resume")}
              </Link>
            </p>
          )}
        </header>
        <div class="rating-columns">
          <section class="card stack" aria-label={t("rating.next")}>
            <VariantPicker value={variant} onChoose={pick} />
            {rating ? <NextGame key={variant} rating={rating} /> : <Loading />}
          </section>
          <div class="stack">
            {rating && <RatingSummary rating={rating} />}
            {view && view.ratings.length > 1 && <AllRatings ratings={view.ratings} shown={variant} onChoose={pick} />}
          </div>
        </div>
        <RecoveryOffer />
        <ProfilePanel />
      </div>
    </Page>
  );
}

function AllRatings(props: { ratings: ProfileView["ratings"]; shown: string; onChoose(variant: string): void }) {
  return (
    <ul class="all-ratings row" aria-label={t("rating.all")}>
      {props.ratings.map(({ variant, rating, estimated }) => (
        <li key={variant}>
          <button
            type="button"
            class="button"
            aria-pressed={variant === props.shown}
            onClick={() => props.onChoose(variant)}
          >
            {wordFor("variant", variant)}{" "}
            <span class="quiet">{t("rating.value", { rating, estimated: String(estimated) })}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
