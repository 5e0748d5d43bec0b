import "./solo.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Pass } from "../../api/endpoints";
import type { TableView } from "../../api/types";
import { useGeometry } from "../../board/geometry/useGeometry";
import { t } from "../../locales/text";
import { UnlessLookingBack } from "../../review/UnlessLookingBack";
import type { NameOf } from "../../room/names";
import { useLiveRoom } from "../../room/useLiveRoom";
import { played } from "../../storage/played";
import type { Starred } from "../../table/seatContext";
import { Announcement, Loading, OfflineNotice } from "../../ui/page/Page";
import { SoloResult } from "./SoloResult";
import { SoloTable } from "./SoloTable";
import { peopleHere, type SoloContext, soloNames } from "./soloContext";

/** Content, or a function that makes it from the game's present state. */
export type Content = ComponentChildren | ((table: TableView, soloContext: SoloContext) => ComponentChildren);

export interface SoloGameProps {
  game: Pass;
  /** Overrides players' names. An empty result falls back to the usual name. */
  nameOf?: NameOf;
  /** Names by seat in the first game, as an alternative to `nameOf`. */
  seatNames?: string[];
  /** Above the table, and above the result. */
  heading?: Content;
  /** More buttons at the table. */
  tools?: Content;
  /** False hides them, even where the game allows them. */
  hints?: boolean;
  canResign?: boolean;
  resignWarning?: string;
  starred?: Starred;
  /** Replaces "You won!". */
  verdict?: string;
  /** Without it, the result is only the final board and the children. */
  podium?: boolean;
  /** Keeps the result back, while the caller finds out how to show it. */
  holdResult?: boolean;
  /** Layers to draw on the final board, where there is no podium. */
  marks?: Content;
  /** Shown until every friend has come. */
  beforeStart?(soloContext: Pick<SoloContext, "live" | "room">): ComponentChildren;
  /** Once the result is stored, in the player's profile too. */
  onOver?(table: TableView): void;
  /** The server has closed or deleted the game. */
  onGone?(): void;
  /** Shown with the result. */
  children?: Content;
}

/** Plays any game outside class to its end, and any rematch after it. */
export function SoloGame(props: SoloGameProps) {
  const live = useLiveRoom(props.game);
  const room = live.room.value;
  const table = live.tables.value[room?.tables[0]?.id ?? ""];
  const shutOut = live.shutOut.value;
  if (shutOut || room?.status === "closed") {
    return <Gone {...props} seatMoved={shutOut?.code === "seat_moved"} />;
  }
  return (
    <section class="solo-game">
      <OfflineNotice offline={live.offline.value} />
      {room && table ? (
        <Begun key={table.id} {...props} at={{ live, room, table }} />
      ) : (
        (room?.status === "lobby" && props.beforeStart?.({ live, room })) || <Loading />
      )}
    </section>
  );
}

function Begun({ at, ...props }: SoloGameProps & { at: Pick<SoloContext, "live" | "room" | "table"> }) {
  const { room, table } = at;
  const geometry = useGeometry(table.variant);
  const podium = table.status === "finished" ? room.podiums[0] : undefined;
  const over = podium !== undefined;
  useEffect(() => {
    if (over) {
      props.onOver?.(table);
    }
  }, [over]);
  if (!geometry || (over && props.holdResult)) {
    return <Loading />;
  }

  const ours = peopleHere(room);
  const usual = soloNames(table, ours, geometry);
  const seatName = (id: string) => props.seatNames?.[room.solo?.seats.findIndex((seat) => seat.player_id === id) ?? -1];
  const nameOf: NameOf = (id, colour) => props.nameOf?.(id, colour) || seatName(id) || usual(id);
  const soloContext: SoloContext = { ...at, ours, nameOf };
  const show = (part: Content) => (typeof part === "function" ? part(table, soloContext) : part);
  return (
    <UnlessLookingBack pass={props.game} people={ours}>
      {show(props.heading)}
      {podium ? (
        <SoloResult
          soloContext={soloContext}
          podium={props.podium === false ? undefined : podium}
          verdict={props.verdict}
          marks={show(props.marks)}
        >
          {show(props.children)}
        </SoloResult>
      ) : (
        <SoloTable
          soloContext={soloContext}
          hints={props.hints}
          canResign={props.canResign}
          resignWarning={props.resignWarning}
          starred={props.starred}
        >
          {show(props.tools)}
        </SoloTable>
      )}
    </UnlessLookingBack>
  );
}

function Gone({ game, onGone, seatMoved }: SoloGameProps & { seatMoved: boolean }) {
  useEffect(() => {
    played.forgetPass(game);
    onGone?.();
  }, [game.token]);
  return (
    <Announcement title={t(seatMoved ? "solo.seatMoved" : "solo.gone")}>
      <Link to="/" class="button primary">
        {t("app.home")}
      </Link>
    </Announcement>
  );
}
