import { TopList } from "../../formats/TopList";
import { topOf } from "../../formats/top";
import { t } from "../../locales/text";
import { Announcement } from "../../ui/page/Page";
import { Sidebar } from "../projector/Sidebar";
import { WallGrid } from "../wall/WallGrid";
import { ClubSettings, OpenOrShut } from "./ClubControls";
import type { ClubProps } from "./props";

export function ProjectedClub(props: ClubProps) {
  const { room, club } = props;
  return (
    <div class="with-sidebar">
      <Sidebar {...props}>
        <section class="round card stack">
          <div>
            <h1>{t("club.title")}</h1>
            <p>{t("club.now", { tables: room.tables.length, ready: club.ready.length })}</p>
          </div>
          <OpenOrShut {...props} />
        </section>
      </Sidebar>
      <div class="boards-and-top">
        {room.tables.length > 0 ? (
          <WallGrid {...props} narrow={club.ladder.length > 0} />
        ) : (
          <div class="stack">
            <Announcement title={t(club.open ? "club.open" : "club.shut")} mood={club.open ? "awake" : "asleep"}>
              <p>{t(club.open ? "club.open.how" : "club.shut.how")}</p>
              <p class="quiet">{t("club.members", { count: room.player_count })}</p>
            </Announcement>
            <div class="start-bar card row">
              <ClubSettings {...props} />
            </div>
          </div>
        )}
        <Ladder {...props} />
      </div>
    </div>
  );
}

export function Ladder({ club, nameOf }: ClubProps) {
  return (
    <TopList title={t("club.ladder")} lines={topOf(club.ladder, club.on_ladder)} nameOf={nameOf}>
      <p class="quiet">{t("club.ladder.how")}</p>
    </TopList>
  );
}
