import "./nextRound.css";
import type { ComponentChildren } from "preact";
import type { RoomView, SettingsBody } from "../../api/types";
import { listed, t, wordFor } from "../../locales/text";
import { isComputer } from "../../room/names";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/useAction";
import type { LessonProps } from "../props";
import { GameExtras, GameField } from "../settings/GameFields";
import { SettingsFields } from "../settings/SettingsFields";
import { Absent } from "./Absent";
import { Child } from "./Child";

/** One line under the lobby's cards. A second seating beside them would show the class who had been moved. */
export function NextSizes({ room }: { room: RoomView }) {
  const tables = room.teacher?.next_tables ?? [];
  const sizes = [...new Map(tables.map(({ players, variant }) => [variant, players.length]))].map(([id, size]) => {
    const count = tables.filter(({ variant }) => variant === id).length;
    return t("next.size", { count, size, game: wordFor("variant", id) });
  });
  return tables.length === 0 ? null : (
    <p class="next-sizes">
      {t("next.sizes", { sizes: listed(sizes) })}{" "}
      {tables.some(({ players }) => players.some(isComputer)) && t("next.computerFills")}
    </p>
  );
}

/** The tables that Start would make now. */
export function NextTables({ room, nameOf }: LessonProps) {
  const tables = room.teacher?.next_tables ?? [];
  const letters = Math.max(...tables.map(({ variant }) => wordFor("variant", variant).length));
  return tables.length === 0 ? null : (
    <section class="next-tables">
      <h2>{t("next.tables", { count: tables.length })}</h2>
      <ol style={{ "--seats": Math.max(...tables.map(({ players }) => players.length)), "--letters": letters }}>
        {tables.map(({ number, variant, players, oversize }) => (
          <li key={number} class={oversize || (players.some(isComputer) && room.player_count > 1) ? "note" : undefined}>
            <strong>{t("next.table", { number, game: wordFor("variant", variant) })}</strong>
            {players.map((player) => (
              <bdi key={player} data-new={room.teacher?.newcomers.includes(player)}>
                {nameOf(player)}
              </bdi>
            ))}
            {oversize && <em>{t("next.oversize", { size: players.length })}</em>}
            {players.some(isComputer) && room.player_count > 1 && <em>{t("next.computerFills")}</em>}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface StartBarProps extends LessonProps {
  /** Shown above the settings. */
  children?: ComponentChildren;
  moreFields?: ComponentChildren;
}

export function StartBar({ children, moreFields, ...props }: StartBarProps) {
  const { lesson, room, nameOf } = props;
  const starting = useAction();
  const round = room.round + 1;
  const fields = {
    settings: lesson.settingsOf(room),
    onChange: (change: Partial<SettingsBody>) => lesson.changeSettings(change),
  };
  const newcomers = room.teacher?.newcomers ?? [];
  const sizes = room.teacher?.next_tables.map(({ players }) => players.length);
  return (
    <div class="start-bar card row">
      <Absent {...props} />
      {children}
      {newcomers.length > 0 && (
        <div class="newcomers note row" role="status">
          <p>{t("next.newcomers", { count: newcomers.length })}</p>
          <ul class="row">
            {newcomers.map((id) => (
              <Child key={id} lesson={lesson} playerId={id} name={nameOf(id)} />
            ))}
          </ul>
        </div>
      )}
      {moreFields}
      <SettingsFields {...fields} />
      <GameField {...fields} />
      <GameExtras {...fields} sizes={sizes} />
      <button
        type="button"
        class="button large go"
        disabled={room.player_count === 0 || starting.busy}
        onClick={() => starting.run(() => lesson.startRound(round))}
      >
        <Icon name="play" />
        {t("next.start", { round })}
      </button>
    </div>
  );
}
