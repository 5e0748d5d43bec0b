import "./tour.css";
import { useState } from "preact/hooks";
import { t } from "../locales/text";
import { profiles, type TourStop } from "../profile/endpoints";
import { IfOwner } from "../profile/IfOwner";
import { ProfilePanel } from "../profile/ProfilePanel";
import { RecoveryOffer } from "../profile/RecoveryOffer";
import { useProfile, useProfileData } from "../profile/useProfile";
import { Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { Cabinet } from "./Cabinet";
import { WorldMap } from "./map/WorldMap";
import { Rivals } from "./Rivals";
import { StopCard } from "./StopCard";
import { TourGame } from "./TourGame";
import { Trophy } from "./Trophy";
import { readStake } from "./words";

export function TourScreen({ inGame }: { inGame: boolean }) {
  return <IfOwner>{inGame ? <TourGame /> : <Overview />}</IfOwner>;
}

function Overview() {
  useTitle(t("tour.title"));
  const { view } = useProfile();
  const stops = useProfileData("tour", profiles.tour)?.stops;
  const underWay = view?.playing.find(({ purpose }) => purpose === "tour");
  return (
    <Page>
      <div class="tour progress-page stack">
        <header class="row">
          <h1>{t("tour.title")}</h1>
          {stops && <Tally stops={stops} />}
        </header>
        {stops ? <Journey stops={stops} playingAt={underWay && readStake(underWay.stake)[0]} /> : <Loading />}
        <RecoveryOffer />
        {stops && <Cabinet stops={stops} />}
        <ProfilePanel />
        {stops && <Rivals stops={stops} />}
      </div>
    </Page>
  );
}

function Tally({ stops }: { stops: TourStop[] }) {
  const won = stops.filter(({ trophy }) => trophy).length;
  return (
    <p class="tour-tally row">
      <Trophy metal={won ? "gold" : null} />
      {won === stops.length ? t("tour.champion") : t("tour.tally", { won, stops: stops.length })}
    </p>
  );
}

function Journey({ stops, playingAt }: { stops: TourStop[]; playingAt?: string }) {
  const [picked, pick] = useState<string>();
  const furthest = stops.filter(({ locked }) => !locked).pop();
  const chosen = stops.find(({ id }) => id === (picked ?? playingAt)) ?? furthest;
  return chosen ? (
    <div class="journey">
      <WorldMap stops={stops} chosen={chosen} onChoose={pick} />
      <StopCard stop={chosen} before={stops[stops.indexOf(chosen) - 1]} />
    </div>
  ) : null;
}
