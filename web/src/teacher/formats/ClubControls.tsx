/** What the teacher does at a club. The projector and the desk both have these. */

import type { SettingsBody } from "../../api/types";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { rooms } from "../endpoints";
import { GameExtras, GameField } from "../settings/GameFields";
import { SettingsFields } from "../settings/SettingsFields";
import type { ClubProps } from "./props";

export function OpenOrShut({ lesson, room, club: { open } }: ClubProps) {
  return (
    <>
      <ActionButton look={open ? "primary" : "go"} act={() => lesson.sendToRoom((pass) => rooms.pause(pass, open))}>
        {open ? <LessonIcon name="lock" /> : <Icon name="play" />}
        {t(open ? "club.shutIt" : "club.openIt")}
      </ActionButton>
      {!open && room.tables.length > 0 && <p class="note">{t("club.shut.games")}</p>}
    </>
  );
}

/** They apply to the games that start from now on. */
export function ClubSettings({ lesson, room }: ClubProps) {
  const fields = {
    settings: lesson.settingsOf(room),
    onChange: (change: Partial<SettingsBody>) => lesson.changeSettings(change),
  };
  return (
    <>
      <SettingsFields {...fields} />
      <GameField {...fields} />
      <GameExtras {...fields} />
    </>
  );
}
