import "./fields.css";
import type { RoomView, SettingsBody } from "../../api/types";
import { distinct, useCatalogue } from "../../games/catalogue";
import { GamePicker } from "../../games/pickers/GamePicker";
import { t, wordFor } from "../../locales/text";
import { optionsOf, sizeThatWorks } from "./gameOptions";
import { Field } from "./InlineForm";

export type GameSetting = "table_size" | "game" | "two_colours_each" | "shared_colour" | "board";

interface Props {
  settings: Pick<RoomView["settings"], GameSetting>;
  onChange(change: Partial<SettingsBody>): void;
}

/** The choice of game: picture buttons where there is room, and otherwise a list. */
export function GameField({ settings, onChange, pictured }: Props & { pictured?: boolean }) {
  const games = distinct([...(useCatalogue() ?? []).map(({ game }) => game), settings.game]);
  const choose = (game: string) => onChange({ game: game as SettingsBody["game"] });
  return pictured ? (
    <GamePicker games={games} value={settings.game} onChoose={choose} />
  ) : (
    <List label={t("settings.game")} group="game" ids={games} value={settings.game} onChoose={choose} />
  );
}

/** Only the choices that this game has, for the sizes of table that the class will be at. */
export function GameExtras({ settings, onChange, sizes = [] }: Props & { sizes?: number[] }) {
  const options = optionsOf(useCatalogue() ?? [], settings.game);
  const size = sizeThatWorks(options, settings.table_size);
  const hasTableOf = (players: number) => size === players || sizes.includes(players);
  return (
    <>
      {options.boards.length > 0 && (
        <List
          label={t("pick.board")}
          group="board"
          ids={options.boards}
          value={settings.board}
          onChoose={(board) => onChange({ board: board as SettingsBody["board"] })}
        />
      )}
      {options.twoColours && hasTableOf(2) && (
        <Tick
          label={t("settings.twoColours")}
          ticked={settings.two_colours_each}
          onTick={(two_colours_each) => onChange({ two_colours_each })}
        />
      )}
      {options.sharedColour && hasTableOf(3) && (
        <>
          <Tick
            label={t("settings.sharedColour")}
            ticked={settings.shared_colour}
            onTick={(shared_colour) => onChange({ shared_colour })}
          />
          <p class="game-note quiet">{t("settings.fairestForThree")}</p>
        </>
      )}
      <p class="game-note quiet" role="status">
        {size !== settings.table_size &&
          t("settings.otherSize", { game: wordFor("game", settings.game), chosen: settings.table_size, size })}
      </p>
    </>
  );
}

function List(props: {
  label: string;
  group: "game" | "board";
  ids: string[];
  value: string;
  onChoose(id: string): void;
}) {
  return (
    <Field label={props.label}>
      <select value={props.value} onChange={(event) => props.onChoose(event.currentTarget.value)}>
        {props.ids.map((id) => (
          <option key={id} value={id}>
            {wordFor(props.group, id)}
          </option>
        ))}
      </select>
    </Field>
  );
}

function Tick({ label, ticked, onTick }: { label: string; ticked: boolean; onTick(ticked: boolean): void }) {
  return (
    <label class="lesson-switch game-tick">
      <input type="checkbox" checked={ticked} onChange={(event) => onTick(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
