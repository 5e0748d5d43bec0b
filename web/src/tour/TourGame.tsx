import { t } from "../locales/text";
import { profiles } from "../profile/endpoints";
import { ProfileGame } from "../profile/ProfileGame";
import { useGameFor, useProfileData } from "../profile/useProfile";
import { isComputer, type NameOf } from "../room/names";
import { MatchResult } from "./MatchResult";
import { Portrait } from "./portraits/Portrait";
import { cityOf, nameOfCat, readStake, roundOf } from "./words";

export function TourGame() {
  const { playing, loading } = useGameFor("tour");
  const [stopId, index] = readStake(playing?.stake ?? null);
  const stop = useProfileData("tour", profiles.tour)?.stops.find(({ id }) => id === stopId);
  const opponents = stop?.matches[index]?.opponents ?? [];

  // The computers are numbered from 1, in seat order.
  const nameOf: NameOf = (player) => {
    const opponent = isComputer(player) && opponents[Number(player.split("-")[1]) - 1];
    return opponent ? nameOfCat(opponent) : "";
  };
  const bar = stop && (
    <>
      <span class="faces">
        {opponents.map((opponent) => (
          <Portrait key={opponent.id} opponent={opponent} />
        ))}
      </span>
      <span class="one-line">
        {cityOf(stop)} · {roundOf(stop, index)}
      </span>
    </>
  );
  return (
    <ProfileGame
      playing={playing}
      loading={loading}
      back={{ to: "/tour", label: t("tour.toMap") }}
      bar={bar}
      nameOf={nameOf}
      resignWarning={t("tour.resignWarning")}
    >
      {(table) => <MatchResult table={table} stopId={stopId} index={index} />}
    </ProfileGame>
  );
}
