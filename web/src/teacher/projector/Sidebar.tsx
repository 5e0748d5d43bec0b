import type { ComponentChildren } from "preact";
import { t } from "../../locales/text";
import { InvitationCard, LoopbackNote } from "../../room/InvitationCard";
import { RoomNotices } from "../pace/RoomNotices";
import { SeatLatecomers } from "../pace/SeatLatecomers";
import type { LessonProps } from "../props";
import { Child } from "./Child";

/** The code stays up all lesson, for children who come late. */
export function Sidebar({ children, ...props }: LessonProps & { children?: ComponentChildren }) {
  const { lesson, room, invitation, nameOf } = props;
  const hasLatecomers = room.waiting.length > 0 && !room.championship && !room.club;
  return (
    <aside class="sidebar stack">
      <InvitationCard code={room.code} invitation={invitation} byCard={Boolean(room.class_code)} />
      <RoomNotices {...props} />
      {hasLatecomers && <SeatLatecomers {...props} />}
      {children}
      {hasLatecomers && (
        <section class="latecomers card">
          <h2>{t("wall.waiting")}</h2>
          <ul>
            {room.waiting.map((player) => (
              <Child key={player} lesson={lesson} playerId={player} name={nameOf(player)} />
            ))}
          </ul>
        </section>
      )}
      <LoopbackNote invitation={invitation} />
    </aside>
  );
}
