import type { RoomView, SettingsBody } from "../../api/types";
import { TimerPicker } from "../../games/pickers/TimerPicker";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";

export const TABLE_SIZES = [2, 3, 4];
const TURN_SECONDS = [30, 60, 90, null];

export type PaceSetting = "table_size" | "turn_seconds" | "clock";

interface Props {
  settings: Pick<RoomView["settings"], PaceSetting | "format">;
  onChange(change: Partial<SettingsBody>): void;
}

export function SettingsFields({ settings, onChange }: Props) {
  return (
    <>
      {settings.format !== "championship" && (
        <Choice
          label={t("settings.tableSize")}
          options={TABLE_SIZES}
          value={settings.table_size}
          nameOf={String}
          onChoose={(size) => onChange({ table_size: size })}
        />
      )}
      <TimerPicker
        value={settings}
        turnSeconds={TURN_SECONDS}
        offersClock={settings.format === "championship" || settings.format === "club"}
        onChoose={onChange}
      />
    </>
  );
}
