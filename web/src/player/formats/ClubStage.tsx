import { member } from "../../api/endpoints";
import { useFetched } from "../../api/useFetched";
import { TopList } from "../../formats/TopList";
import { topOf } from "../../formats/top";
import type { Club } from "../../formats/types";
import { t } from "../../locales/text";
import { LookBackButton } from "../../podium/LookBackButton";
import { OwnResult } from "../../podium/OwnResult";
import { namesIn } from "../../room/names";
import { whyItEnded } from "../../table/status/headline";
import { useFocusOnChange } from "../../ui/page/focus";
import { Announcement, Loading } from "../../ui/page/Page";
import { ClassTable } from "../ClassTable";
import { Farewell } from "../Farewell";
import type { StageProps } from "../props";
import { usePlayerTitle } from "../usePlayerTitle";
import { Ready } from "./Ready";

type ClubProps = StageProps & { club: Club };

export function ClubStage(props: ClubProps) {
  const { live, room, me, club } = props;
  const tableId = room.tables.find(({ players }) => players.includes(me))?.id;
  const table = live.tables.value[tableId ?? ""];
  useFocusOnChange(`${club.open} ${table?.id} ${JSON.stringify(club.ready)}`);

  if (room.status === "closed") {
    return <Farewell />;
  }
  if (!tableId) {
    return <BetweenGames {...props} />;
  }
  return table ? (
    <>
      <h1 class="visually-hidden">{t("table.number", { number: table.number })}</h1>
      <ClassTable key={tableId} live={live} room={room} table={table} me={me} />
    </>
  ) : (
    <Loading />
  );
}

function BetweenGames(props: ClubProps) {
  const { live, room, me, name, club } = props;
  usePlayerTitle(t(club.open ? "club.title" : "club.shut"), name);
  const [podium] = room.podiums;
  // A table stops sending updates once it has left the room's list.
  useFetched(podium?.table_id ?? null, async () =>
    live.takeTable(await member.table(live.pass, podium?.table_id ?? "")),
  );
  const table = live.tables.value[podium?.table_id ?? ""];
  const why = table && whyItEnded(table);
  const nameOf = namesIn(room);
  const own = club.ladder.find(({ player_id }) => player_id === me);

  return (
    <div class="own-format">
      <div class="format-columns">
        {club.open ? (
          <Ready {...props} />
        ) : (
          <Announcement title={t("club.shut")}>
            <p>{t("club.shut.child")}</p>
          </Announcement>
        )}
        {podium && (
          <OwnResult podium={podium} table={table} me={me} nameOf={nameOf}>
            {why && <p class="note">{why}</p>}
            <LookBackButton table={table} />
          </OwnResult>
        )}
        {own && (
          <TopList title={t("club.ladder")} lines={topOf(club.ladder, club.on_ladder)} nameOf={nameOf} me={me}>
            <p>{t("club.yours", { points: own.points, games: own.games })}</p>
          </TopList>
        )}
      </div>
    </div>
  );
}
