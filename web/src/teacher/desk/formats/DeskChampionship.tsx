import { useState } from "preact/hooks";
import type { RoomTableView } from "../../../api/types";
import { tieBreakOf } from "../../../formats/TopList";
import type { Championship } from "../../../formats/types";
import { rich, t } from "../../../locales/text";
import { NextRoundBar, Prizes } from "../../formats/ChampionshipControls";
import { RulingButton } from "../../formats/RulingSheet";
import { RoomNotices } from "../../pace/RoomNotices";
import { RoundControls } from "../../pace/RoundControls";
import { Field } from "../../settings/InlineForm";
import { DeskTable, Group } from "../DeskTable";
import { Panel } from "../Panel";
import type { DeskProps } from "../props";
import { WholeList } from "./WholeList";

type Props = DeskProps & { championship: Championship };

/** Of up to 128. The rest are found by a name or a number. */
const TABLES_SHOWN = 8;
const RESULTS_SHOWN = 16;

export function DeskChampionship(props: Props) {
  const { lesson, room, nameOf, championship } = props;
  const [sought, setSought] = useState("");
  const wanted = sought.trim().toLocaleLowerCase();
  const isSought = (player: string) => !wanted || nameOf(player).toLocaleLowerCase().includes(wanted);
  const hasSought = ({ number, players }: RoomTableView) => String(number) === wanted || players.some(isSought);

  const isLive = ({ id }: RoomTableView) => (lesson.live.tables.value[id]?.status ?? "finished") !== "finished";
  const games = room.teacher?.games.filter(hasSought) ?? [];
  const live = games.filter(isLive);
  const over = games.filter((game) => !isLive(game)).sort((one, other) => other.round - one.round);
  const standings = championship.standings.filter(({ player_id }) => isSought(player_id));
  const hasResults = room.round > (room.status === "playing" ? 1 : 0);

  return (
    <>
      <RoundPanel {...props} />
      <div class="desk-panel card">
        <Field label={t("find.label")}>
          <input type="search" dir="auto" value={sought} onInput={(event) => setSought(event.currentTarget.value)} />
        </Field>
      </div>
      <div class="desk-tables">
        {lesson.tablesOf({ ...room, tables: live.slice(0, TABLES_SHOWN) }).map((table) => (
          <DeskTable key={table.id} table={table} {...props}>
            <RulingButton lesson={lesson} room={room} id={table.id} />
          </DeskTable>
        ))}
      </div>
      {live.length > TABLES_SHOWN && <p class="note">{t("find.more", { count: live.length - TABLES_SHOWN })}</p>}
      {hasResults ? (
        <Panel title={t("championship.standings")}>
          <p class="quiet">{t("tieBreak.how")}</p>
          <WholeList {...props} lines={standings} remarkOn={tieBreakOf} />
        </Panel>
      ) : (
        <Group title={t("championship.entries")} ids={standings.map(({ player_id }) => player_id)} {...props} />
      )}
      {over.length > 0 && <Results {...props} games={over} />}
    </>
  );
}

function RoundPanel(props: Props) {
  const { lesson, room, nameOf, championship } = props;
  const { finished, rounds, bye } = championship;
  if (room.status === "playing") {
    const done = lesson.tablesOf(room).filter(({ status }) => status === "finished").length;
    const progress = <p class="quiet">{t("championship.progress", { finished: done, count: room.tables.length })}</p>;
    return (
      <Panel title={t("championship.round", { round: room.round, rounds })} aside={progress}>
        <RoomNotices {...props} />
        <RoundControls {...props} />
        {bye && <p>{rich("bye.whose", { name: <bdi>{nameOf(bye)}</bdi> })}</p>}
      </Panel>
    );
  }
  const between =
    room.round > 0
      ? t("championship.after", { round: room.round, rounds })
      : t("championship.entrants", { count: room.player_count });
  return (
    <Panel title={finished ? t("championship.final") : between}>
      <RoomNotices {...props} />
      {finished ? <Prizes {...props} /> : <NextRoundBar {...props} />}
      {!finished && <p class="quiet">{t("championship.waits")}</p>}
    </Panel>
  );
}

function Results({ lesson, nameOf, championship, games }: Props & { games: RoomTableView[] }) {
  return (
    <Panel title={t("ruling.changeOne")}>
      <ul class="result-list">
        {games.slice(0, RESULTS_SHOWN).map(({ id, round, number, players }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => lesson.show({ kind: "ruling", id })}>
              {t("ruling.title", { round, number })}
              <small class="row">
                {players.map((player) => (
                  <bdi key={player}>{nameOf(player)}</bdi>
                ))}
                {championship.rulings.some(({ table_id }) => table_id === id) && <em>{t("ruling.changed")}</em>}
              </small>
            </button>
          </li>
        ))}
      </ul>
      {games.length > RESULTS_SHOWN && <p class="quiet">{t("find.more", { count: games.length - RESULTS_SHOWN })}</p>}
    </Panel>
  );
}
