import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { rich, t } from "../locales/text";
import { Podiums } from "../podium/Podiums";
import { Standings } from "../podium/Standings";
import { Announcement, Page } from "../ui/page/Page";
import { Downloads } from "./controls/Downloads";
import { EraseNames } from "./controls/Endings";
import { FormatResults } from "./formats/FormatResults";
import type { LessonProps } from "./props";

export function ClosedRoom(props: LessonProps & { atDesk?: boolean }) {
  const { lesson, room, nameOf } = props;
  return (
    <div class="closed-room stack">
      <StartAgain
        title={rich("teacher.closed", { code: <bdi>{room.code}</bdi>, because: room.closed_because ?? "teacher" })}
      >
        <EraseNames {...props} />
      </StartAgain>
      <Downloads lesson={lesson} room={room} />
      {room.championship || room.club ? (
        <FormatResults {...props} />
      ) : (
        <Podiums podiums={room.podiums} nameOf={nameOf} />
      )}
      <Standings room={room} nameOf={nameOf} everyone={props.atDesk} />
    </div>
  );
}

export function NoRoom({ why }: { why: string }) {
  return (
    <Page>
      <StartAgain title={why}>
        <Link to="/teach" class="button">
          {t("teach.addOrRecover")}
        </Link>
      </StartAgain>
    </Page>
  );
}

function StartAgain({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <Announcement title={title}>
      <Link to="/teach" class="button primary">
        {t("teacher.newRoom")}
      </Link>
      {children}
    </Announcement>
  );
}
