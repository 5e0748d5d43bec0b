import "./seating.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rich, t } from "../../locales/text";
import { ActionButton } from "../controls/ActionButton";
import { LessonIcon } from "../controls/LessonIcon";
import { Sheet } from "../controls/Sheet";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";
import { TABLE_SIZES } from "../settings/SettingsFields";
import type { SeatingOrder } from "../types";

export function SeatingButton({ lesson, room }: LessonProps) {
  return room.player_count < 2 ? null : (
    <button type="button" class="button" onClick={() => lesson.show({ kind: "seating" })}>
      <LessonIcon name="swap" />
      {t("seating.title")}
    </button>
  );
}

/** A move is two clicks: the child, then the table. */
export function SeatingSheet({ lesson, room, nameOf }: LessonProps) {
  const [chosen, choose] = useState<string>();
  const [moved, setMoved] = useState<{ player: string }>();
  const movedButton = useRef<HTMLButtonElement>(null);
  const seating = room.teacher?.seating ?? [];
  const orders: SeatingOrder[] = room.round > 0 ? ["shuffle", "standings", "joining"] : ["shuffle", "joining"];

  // The button that was pressed is gone, so the keyboard follows the child.
  useLayoutEffect(() => moved && movedButton.current?.focus(), [moved]);

  async function move(player: string, table: number) {
    await lesson.sendToRoom((pass) => rooms.changePlayer(pass, player, { table }));
    choose(undefined);
    setMoved({ player });
  }

  return (
    <Sheet lesson={lesson} title={t("seating.title")} size="wide">
      <div class="row">
        {orders.map((order) => (
          <ActionButton key={order} act={() => lesson.sendToRoom((pass) => rooms.reseat(pass, order))}>
            {t(`seating.${order}`)}
          </ActionButton>
        ))}
      </div>
      <p class="note" role="status">
        {chosen ? rich("seating.where", { name: <bdi>{nameOf(chosen)}</bdi> }) : t("seating.how")}
      </p>
      <ol class="seating">
        {[...seating, []].map((players, index) => (
          <li key={index}>
            <h3>{players.length > 0 ? t("table.number", { number: index + 1 }) : t("seating.newTable")}</h3>
            {players.map((player) => (
              <button
                key={player}
                ref={player === moved?.player ? movedButton : null}
                type="button"
                class={player === chosen ? "button small sunny" : "button small"}
                aria-pressed={player === chosen}
                onClick={() => choose(player === chosen ? undefined : player)}
              >
                <bdi class="one-line">{nameOf(player)}</bdi>
              </button>
            ))}
            {players.length < Math.max(...TABLE_SIZES) && (
              <span class="seating-gap">
                {chosen && !players.includes(chosen) && (
                  <ActionButton look="small primary" act={() => move(chosen, index + 1)}>
                    {t("seating.moveTo", { number: index + 1 })}
                  </ActionButton>
                )}
              </span>
            )}
          </li>
        ))}
      </ol>
      {seating.some((players) => players.length === 1) && <p class="quiet">{t("seating.alone")}</p>}
    </Sheet>
  );
}
