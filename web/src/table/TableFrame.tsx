import "./table.css";
import "./phone.css";
import "./forcedColours.css";
import type { ComponentChildren } from "preact";
import { useCommentary } from "./commentary/useCommentary";
import type { Play } from "./hand/usePlay";
import type { SeatContext } from "./seatContext";
import { Cover } from "./status/Cover";
import { EndingNotice } from "./status/EndingNotice";
import { Seats } from "./status/Seats";
import { TurnBanner } from "./status/TurnBanner";
import { useFocusKept } from "./status/useFocusKept";

interface Props {
  context: SeatContext;
  play: Play;
  class?: string;
  /** The advice, the tray, the board and the controls. */
  children: ComponentChildren;
}

/** What every game's table has: the banner, the seats, the cover and the commentary. */
export function TableFrame({ context, play, children, ...props }: Props) {
  const { table, nameOf, me, sharing } = context;
  const { geometry } = play.hand;
  useCommentary(context, play);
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
        <EndingNotice context={context} />
      </TurnBanner>
      {children}
      <Seats table={table} geometry={geometry} nameOf={nameOf} me={sharing ? undefined : me} />
      {play.cover && <Cover reason={play.cover} context={context} colour={play.colourName} />}
    </div>
  );
}
