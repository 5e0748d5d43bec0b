import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { TableView } from "../../api/types";
import { goTo, Link } from "../../ui/navigation";
import { Loading, Page } from "../../ui/Page";
import { Trouble } from "../../ui/Trouble";
import type { NameOf } from "../names";
import { SoloGame } from "../solo/SoloGame";
import { profileTrouble, refreshProfile } from "./profile";
import { RecoveryOffer } from "./RecoveryOffer";
import type { UnfinishedGame } from "./routes";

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
export function CountingGame({ playing, loading, back, bar, children, ...options }: Props) {
  const hasNone = !playing && !loading;
  useEffect(() => {
    if (hasNone) {
      goTo(back.to, "replaceState");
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
        <SoloGame key={playing.game.table_id} game={playing.game} onOver={refreshProfile} {...options}>
          {(table) => (
            <>
              {children(table)}
              <RecoveryOffer />
            </>
          )}
        </SoloGame>
      ) : (
        <>
          <Trouble failure={profileTrouble.value} />
          <Loading />
        </>
      )}
    </Page>
  );
}
