import { useState } from "preact/hooks";
import { Champions } from "../../formats/Champions";
import { TopList } from "../../formats/TopList";
import { topOf } from "../../formats/top";
import { t } from "../../locales/text";
import { InvitationCard, LoopbackNote } from "../../room/InvitationCard";
import { Choice } from "../../ui/Choice";
import { RoomNotices } from "../pace/RoomNotices";
import { RoundControls } from "../pace/RoundControls";
import { Child } from "../projector/Child";
import { Sidebar } from "../projector/Sidebar";
import { WallGrid } from "../wall/WallGrid";
import { NextRoundBar, Prizes } from "./ChampionshipControls";
import { Pairings } from "./Pairings";
import type { ChampionshipProps } from "./props";

const SHOWS = ["pairings", "boards"] as const;
const TOP_BOARDS = 4;
/** The pairings make way for the top boards once this share of the tables have begun. */
const MOST_HAVE_BEGUN = 0.75;
const NEWEST_ENTRANTS = 60;

export function ProjectedChampionship(props: ChampionshipProps) {
  const { status, round } = props.room;
  if (status === "lobby") {
    return <Entries {...props} />;
  }
  return status === "playing" ? <RoundInPlay key={round} {...props} /> : <Standings {...props} />;
}

function Entries(props: ChampionshipProps) {
  const { lesson, room, invitation, nameOf } = props;
  const earlier = room.players.length - NEWEST_ENTRANTS;
  return (
    <div class="lobby">
      <div class="lobby-invitation">
        <InvitationCard code={room.code} invitation={invitation} />
        <RoomNotices {...props} />
        <LoopbackNote invitation={invitation} />
      </div>
      <div class="lobby-class" data-crowded="true">
        <h1 aria-live="polite">{t("championship.entrants", { count: room.player_count })}</h1>
        <ul class="entrants row">
          {room.players.slice(-NEWEST_ENTRANTS).map(({ id }) => (
            <Child key={id} lesson={lesson} playerId={id} name={nameOf(id)} />
          ))}
          {earlier > 0 && <li>{t("championship.earlier", { count: earlier })}</li>}
        </ul>
        <NextRoundBar {...props} />
      </div>
    </div>
  );
}

function RoundInPlay(props: ChampionshipProps) {
  const { lesson, room, nameOf, championship } = props;
  const [chosen, choose] = useState<(typeof SHOWS)[number]>();
  const tables = lesson.tablesOf(room);
  const begun = tables.filter(({ moves }) => moves.length > 1).length;
  const finished = tables.filter(({ status }) => status === "finished").length;
  const shown = chosen ?? (begun >= MOST_HAVE_BEGUN * room.tables.length ? "boards" : "pairings");
  const top = topOf(championship.standings, room.player_count);
  return (
    <div class="with-sidebar">
      <Sidebar {...props}>
        <section class="round card stack">
          <div>
            <h1>{t("championship.round", { round: room.round, rounds: championship.rounds })}</h1>
            <p>{t("championship.progress", { finished, count: room.tables.length })}</p>
          </div>
          <RoundControls {...props} />
          <Choice<(typeof SHOWS)[number]>
            label={t("championship.show")}
            options={SHOWS}
            value={shown}
            nameOf={(option) => t(`championship.show.${option}`)}
            onChoose={choose}
          />
        </section>
      </Sidebar>
      {shown === "pairings" ? (
        <Pairings {...props} />
      ) : (
        <div class="boards-and-top">
          <WallGrid {...props} narrow={top.length > 0} room={{ ...room, tables: room.tables.slice(0, TOP_BOARDS) }} />
          <TopList title={t("championship.top")} lines={top} nameOf={nameOf} />
        </div>
      )}
    </div>
  );
}

function Standings(props: ChampionshipProps) {
  const { room, championship } = props;
  const { finished, rounds } = championship;
  return (
    <div class="with-sidebar">
      <Sidebar {...props} />
      <div class="class-results stack">
        <h1>{finished ? t("championship.final") : t("championship.after", { round: room.round, rounds })}</h1>
        <Leaders {...props} />
        {finished ? <Prizes {...props} /> : <NextRoundBar {...props} />}
      </div>
    </div>
  );
}

export function Leaders({ room, nameOf, championship }: ChampionshipProps) {
  const top = topOf(championship.standings, room.player_count);
  return (
    <div class="leaders" data-final={championship.finished}>
      {championship.finished && <Champions top={top} nameOf={nameOf} />}
      <TopList title={t("championship.top")} lines={top} nameOf={nameOf} withTieBreaks>
        <p class="quiet">{t("tieBreak.how")}</p>
      </TopList>
    </div>
  );
}
