import { t } from "../../locales/text";
import { Confetti } from "../../podium/Confetti";
import { Podiums } from "../../podium/Podiums";
import { PrintedSwitch } from "../../podium/PrintedSwitch";
import { Standings } from "../../podium/Standings";
import { Downloads } from "../controls/Downloads";
import type { LessonProps } from "../props";
import { SeatingButton } from "../seating/SeatingSheet";
import { Child } from "./Child";
import { NextTables, StartBar } from "./NextRound";
import { Sidebar } from "./Sidebar";

export function RoundResults(props: LessonProps) {
  const { lesson, room, nameOf } = props;
  return (
    <div class="with-sidebar">
      <Confetti />
      <Sidebar {...props}>
        <SeatingButton {...props} />
      </Sidebar>
      <div class="class-results stack">
        <div class="row spread">
          <h1>{t("results.round", { round: room.round })}</h1>
          <PrintedSwitch podiums={room.podiums} />
        </div>
        <Podiums podiums={room.podiums} nameOf={nameOf} />
        <StartBar {...props} />
        <NextTables {...props} />
        <Standings room={room} nameOf={nameOf} />
        <Register {...props} />
        <Downloads lesson={lesson} room={room} />
      </div>
    </div>
  );
}

/** A child who has gone home can be taken out before the next round seats them. */
function Register({ lesson, room, nameOf }: LessonProps) {
  return (
    <section class="register card stack">
      <h2>{t("lobby.count", { count: room.player_count })}</h2>
      <ul class="row">
        {room.players.map(({ id }) => (
          <Child key={id} lesson={lesson} playerId={id} name={nameOf(id)} />
        ))}
      </ul>
    </section>
  );
}
