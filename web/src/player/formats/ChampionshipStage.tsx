import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Champions } from "../../formats/Champions";
import { Rulings } from "../../formats/Rulings";
import { TopList, tieBreakOf } from "../../formats/TopList";
import { topOf } from "../../formats/top";
import type { Championship } from "../../formats/types";
import { t } from "../../locales/text";
import { LookBackButton } from "../../podium/LookBackButton";
import { OwnResult } from "../../podium/OwnResult";
import { ownPodium } from "../../podium/places";
import { namesIn } from "../../room/names";
import { useFocusOnChange } from "../../ui/page/focus";
import { Loading } from "../../ui/page/Page";
import { Farewell } from "../Farewell";
import { PausedScreen } from "../PausedScreen";
import type { StageProps } from "../props";
import { Seated } from "../Seated";
import { usePlayerTitle } from "../usePlayerTitle";
import { Waiting } from "../Waiting";

type Props = StageProps & { championship: Championship };

export function ChampionshipStage(props: Props) {
  const { live, room, me, name, championship } = props;
  // The round after which the child chose to practise, so that the next results are shown again.
  const [practisingAfter, practise] = useState<number>();
  const tableId = room.tables.find(({ players }) => players.includes(me))?.id;
  const table = live.tables.value[tableId ?? ""];
  const { status, round } = room;
  useFocusOnChange(
    `${status} ${room.paused} ${table?.id} ${table?.status} ${practisingAfter} ${championship.finished}`,
  );

  if (status === "playing" && tableId) {
    return table ? <Seated key={tableId} live={live} room={room} table={table} me={me} name={name} /> : <Loading />;
  }
  if (room.paused) {
    return <PausedScreen room={room} name={name} />;
  }
  if (championship.finished || (status === "results" && practisingAfter !== round)) {
    return <Standings {...props} practise={() => practise(round)} />;
  }
  if (status === "closed") {
    return <Farewell />;
  }
  const hasBye = status === "playing" && championship.bye === me;
  return (
    <Waiting
      pass={live.pass}
      room={room}
      name={name}
      friendly={hasBye ? room.tables[0]?.variant : undefined}
      why={hasBye ? t("bye.yours", { points: championship.bye_points }) : undefined}
    >
      {status === "playing" && round > 1 && <strong>{ownPlace(props)}</strong>}
      {status === "results" && (
        <button type="button" class="button small" onClick={() => practise(undefined)}>
          {t("championship.back")}
        </button>
      )}
    </Waiting>
  );
}

function Standings(props: Props & { practise(): void }) {
  const { live, room, me, name, championship } = props;
  const { finished, rounds, standings } = championship;
  const title = finished ? t("championship.final") : t("championship.after", { round: room.round, rounds });
  usePlayerTitle(title, name);
  const nameOf = namesIn(room);
  // A child who has yet to be in a round isn't told the others' names.
  const top = room.players.length > 1 ? topOf(standings, room.player_count) : [];
  const own = standings.find(({ player_id }) => player_id === me);
  const podium = ownPodium(room, me);
  const isRuled = championship.rulings.length > 0;

  return (
    <div class="own-format">
      <div class="format-columns">
        <section class="own-place card stack">
          <h1>{title}</h1>
          <p class="own-place-line" role="status">
            {ownPlace(props)}
          </p>
          {own?.tie_break && <p class="quiet">{t("tieBreak.yours", { reason: tieBreakOf(own) })}</p>}
          {podium && <Rulings room={room} table={podium.table_id} nameOf={nameOf} />}
          {!finished && <p>{t("championship.next", { round: room.round + 1 })}</p>}
          {finished ? (
            <Link to="/" class="button">
              {t("app.home")}
            </Link>
          ) : (
            <button type="button" class="button primary" onClick={props.practise}>
              {t("championship.practise")}
            </button>
          )}
        </section>
        {finished && <Champions top={top} nameOf={nameOf} />}
        <TopList title={t("championship.top")} lines={top} nameOf={nameOf} me={me} withTieBreaks>
          <p class="quiet">{t("tieBreak.how")}</p>
        </TopList>
      </div>
      {podium && (
        <OwnResult
          podium={podium}
          table={live.tables.value[podium.table_id]}
          me={me}
          nameOf={nameOf}
          verdict={isRuled ? t("ruling.asPlayed") : undefined}
          confetti={!finished && !isRuled}
        >
          <LookBackButton table={live.tables.value[podium.table_id]} />
        </OwnResult>
      )}
    </div>
  );
}

function ownPlace({ championship, me }: Props): string {
  const own = championship.standings.find(({ player_id }) => player_id === me);
  return own ? t("championship.yourPlace", { place: own.place, points: own.points }) : "";
}
