import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { rich, t } from "../locales/text";
import { Podiums } from "../podium/Podiums";
import { Standings } from "../podium/Standings";
import { ownRooms } from "../storage/rooms";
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
        ownClass={room.class_code ? ownRooms.find(room.class_code)?.code : undefined}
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

interface StartAgainProps {
  title: ComponentChildren;
  /** The code of the class whose lesson this was, if this browser can open it. */
  ownClass?: string;
  children: ComponentChildren;
}

function StartAgain({ title, ownClass, children }: StartAgainProps) {
  return (
    <Announcement title={title}>
      <Link to={ownClass ? `/class/${ownClass}` : "/teach"} class="button primary">
        {t(ownClass ? "teacher.toClass" : "teacher.newRoom")}
      </Link>
      {children}
    </Announcement>
  );
}
