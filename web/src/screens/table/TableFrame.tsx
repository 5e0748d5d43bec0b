import "./table.css";
import "./phone.css";
import "./forcedColours.css";
import type { ComponentChildren } from "preact";
import { Cover } from "./Cover";
import { EndingNotice } from "./EndingNotice";
import { Seats } from "./Seats";
import type { Sitting } from "./sitting";
import { TurnBanner } from "./TurnBanner";
import { useCommentary } from "./useCommentary";
import { useFocusKept } from "./useFocusKept";
import type { Play } from "./usePlay";

interface Props {
  sitting: Sitting;
  play: Play;
  class?: string;
  /** The advice, the tray, the board and the controls. */
  children: ComponentChildren;
}

/** What every game's table has: the banner, the seats, the cover and the commentary. */
export function TableFrame({ sitting, play, children, ...props }: Props) {
  const { table, nameOf, me, sharing } = sitting;
  const { geometry } = play.hand;
  useCommentary(sitting, play);
  useFocusKept(play.cover !== undefined);
  return (
    <div
      class={`table ${props.class ?? ""}`}
      data-colour={play.colourName}
      data-my-turn={play.myTurn}
      data-covered={play.cover !== undefined}
      data-version={table.version}
      data-placements-version={play.placements?.version}
    >
      <TurnBanner table={table} geometry={geometry} nameOf={nameOf} me={me} sharing={sharing}>
        <EndingNotice sitting={sitting} />
      </TurnBanner>
      {children}
      <Seats table={table} geometry={geometry} nameOf={nameOf} me={sharing ? undefined : me} />
      {play.cover && <Cover reason={play.cover} sitting={sitting} colour={play.colourName} />}
    </div>
  );
}
