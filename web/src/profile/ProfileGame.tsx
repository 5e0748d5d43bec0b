import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { TableView } from "../api/types";
import { t, wordFor } from "../locales/text";
import type { NameOf } from "../room/names";
import { SoloGame } from "../solo/game/SoloGame";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useFocusOnChange } from "../ui/page/focus";
import { goTo } from "../ui/page/navigation";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import type { UnfinishedGame } from "./endpoints";
import { profileFailure, profileView, refreshProfile } from "./profile";
import { RecoveryOffer } from "./RecoveryOffer";
import { chosenTable } from "./starting";
import { useLeaveWithProfile } from "./useProfile";

interface Props {
  playing: UnfinishedGame | undefined;
  loading: boolean;
  /** The page that the game was started from. With no game to play, it is shown instead. */
  back: { to: string; label: string };
  bar: ComponentChildren;
  nameOf?: NameOf;
  resignWarning: string;
  children(table: TableView): ComponentChildren;
}

/** The page of a rated game, or of a match of the Tour. */
export function ProfileGame({ playing, loading, back, bar, ...game }: Props) {
  const hasNone = !playing && !loading;
  useLeaveWithProfile(back.to);
  useEffect(() => {
    if (hasNone) {
      goTo(back.to, { replace: true });
    }
  }, [hasNone]);

  const fullBar = (
    <>
      <span class="game-bar">{bar}</span>
      <Link to={back.to} class="button small">
        {back.label}
      </Link>
    </>
  );
  return (
    <Page homeLink={false} bar={fullBar}>
      {playing ? (
        <Game key={playing.game.table_id} playing={playing} {...game} />
      ) : (
        <>
          <ErrorMessage failure={profileFailure.value} />
          <Loading />
        </>
      )}
    </Page>
  );
}

type GameProps = Pick<Props, "nameOf" | "resignWarning" | "children"> & { playing: UnfinishedGame };

function Game({ playing: { game, purpose }, children, ...options }: GameProps) {
  // The table only records a resignation. Ask the profile whether starting another game caused it, and if it counts.
  const [profileAsked, setProfileAsked] = useState(false);
  const ending = profileView.value?.ended.find(({ table_id }) => table_id === game.table_id);
  const replaced = ending?.by === "starting_another";
  useFocusOnChange(String(replaced));
  if (replaced) {
    return <Replaced purpose={purpose} isVoid={ending.void} />;
  }
  return (
    <SoloGame
      game={game}
      heading={(table) => <h1 class="visually-hidden">{wordFor("variant", table.variant)}</h1>}
      onOver={() => refreshProfile().then(() => setProfileAsked(true))}
      onGone={refreshProfile}
      holdResult={!ending && !profileAsked}
      podium={!ending?.void}
      {...options}
    >
      {(table) => (
        <>
          {ending?.void && (
            <div class="card stack" role="status">
              <h2>{t("profile.void")}</h2>
              <p>{t("profile.void.detail")}</p>
            </div>
          )}
          {children(table)}
          <RecoveryOffer />
        </>
      )}
    </SoloGame>
  );
}

function Replaced({ purpose, isVoid }: { purpose: UnfinishedGame["purpose"]; isVoid: boolean }) {
  const next = profileView.value?.playing.find((game) => game.purpose === purpose);
  useTitle(t("table.over"));
  function goOn() {
    chosenTable.value = next?.game.table_id;
  }
  return (
    <Announcement title={t("profile.replaced")}>
      <p>{t(isVoid ? "profile.void.detail" : "profile.replaced.lost")}</p>
      {next && (
        <button type="button" class="button go large" onClick={goOn}>
          {t("profile.replaced.goOn")}
        </button>
      )}
    </Announcement>
  );
}
