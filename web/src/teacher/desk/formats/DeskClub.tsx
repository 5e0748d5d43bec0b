import type { Club } from "../../../formats/types";
import { t } from "../../../locales/text";
import { ask } from "../../../ui/dialogs/ConfirmDialog";
import { Icon } from "../../../ui/Icon";
import { ActionButton } from "../../controls/ActionButton";
import { rooms } from "../../endpoints";
import { ClubSettings, OpenOrShut } from "../../formats/ClubControls";
import { RoomNotices } from "../../pace/RoomNotices";
import { DeskTable, Group } from "../DeskTable";
import { Panel } from "../Panel";
import type { DeskProps } from "../props";
import { WholeList } from "./WholeList";

export function DeskClub(props: DeskProps & { club: Club }) {
  const { lesson, room, club } = props;
  const onLadder = new Set(club.ladder.map(({ player_id }) => player_id));
  const others = room.players.map(({ id }) => id).filter((id) => !onLadder.has(id));
  const now = <p class="quiet">{t("club.now", { tables: room.tables.length, ready: club.ready.length })}</p>;

  async function end(game: number) {
    if (await ask({ title: t("club.end.question"), detail: t("club.end.detail"), yes: t("club.end") })) {
      await lesson.sendToRoom((pass) => rooms.endRound(pass, game));
    }
  }

  return (
    <>
      <Panel title={t(club.open ? "club.open" : "club.shut")} aside={now}>
        <RoomNotices {...props} />
        <OpenOrShut {...props} />
        <p class="quiet">{t("club.shutsItself")}</p>
        <div class="start-bar row">
          <ClubSettings {...props} />
        </div>
      </Panel>
      <div class="desk-tables">
        {lesson.tablesOf(room).map((table) => (
          <DeskTable key={table.id} table={table} {...props}>
            <ActionButton act={() => end(table.round)}>
              <Icon name="flag" />
              {t("club.end")}
            </ActionButton>
          </DeskTable>
        ))}
      </div>
      <Group title={t("club.waiting")} ids={club.ready.map(({ player_id }) => player_id)} {...props} />
      {club.ladder.length > 0 && (
        <Panel title={t("club.ladder")}>
          <WholeList {...props} lines={club.ladder} remarkOn={({ games }) => t("club.games", { games })} />
        </Panel>
      )}
      <Group title={t("club.notOnLadder")} ids={others} {...props} />
    </>
  );
}
