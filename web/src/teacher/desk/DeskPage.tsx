import "./desk.css";
import { Link } from "wouter-preact";
import { t } from "../../locales/text";
import type { NameOf } from "../../room/names";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Loading, Page } from "../../ui/page/Page";
import { ClosedRoom } from "../ClosedRoom";
import { Downloads } from "../controls/Downloads";
import { LessonIcon } from "../controls/LessonIcon";
import { rooms } from "../endpoints";
import { BellAndSaving, bellTitle } from "../pace/BellAndSaving";
import type { LessonProps } from "../props";
import { Sheets } from "../Sheets";
import { Slides } from "../teach/Slides";
import { TeachButton } from "../teach/TeachSheet";
import { usePolled } from "../usePolled";
import { ReplaysButton } from "../wall/ReplayList";
import { ChildSheet } from "./ChildSheet";
import { DeskQuestion } from "./DeskQuestion";
import { DeskRound } from "./DeskRound";
import { KeepApart } from "./KeepApart";
import { Knocks } from "./Knocks";
import { NeedsALook } from "./NeedsALook";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";
import { DoorPanel, RoomPanel } from "./RoomPanels";
import { TaskPanel } from "./TaskPanel";

/** The teacher's own screen, and the only code that asks for private things. */
export function DeskPage(lessonProps: LessonProps) {
  const { lesson, room } = lessonProps;
  const bar = (
    <div class="room-bar desk-bar row">
      {room.status === "closed" ? <ReplaysButton look="small" {...lessonProps} /> : <TeachButton lesson={lesson} />}
      {/* Back mustn't bring the desk onto the projector. */}
      <Link to={`/teach/${room.code}`} class="button small" replace>
        {t("desk.toProjector")}
      </Link>
    </div>
  );
  return (
    <Page bar={bar} offline={lesson.live.offline.value}>
      <div class="desk-warning">
        <h1>
          <LessonIcon name="lock" />
          {t("desk.warning")}
        </h1>
        <strong dir="ltr" translate={false}>
          {room.code}
        </strong>
      </div>
      {room.status === "closed" ? <ClosedRoom {...lessonProps} atDesk /> : <OpenDesk {...lessonProps} />}
      <Sheets {...lessonProps} atDesk />
    </Page>
  );
}

function OpenDesk(lessonProps: LessonProps) {
  const { lesson, room } = lessonProps;
  const { answer: desk, refusal } = usePolled(room.version, () => rooms.readDesk(lesson.live.pass));
  if (!desk) {
    return refusal ? <ErrorMessage failure={refusal} /> : <Loading />;
  }
  const nameOf: NameOf = (id, colour) =>
    desk.players.find((player) => player.id === id)?.name || lessonProps.nameOf(id, colour);
  const props: DeskProps = { ...lessonProps, desk, nameOf };
  const sheet = lesson.sheet.value;
  const child = desk.players.find(({ id }) => sheet?.kind === "child" && sheet.id === id);

  return (
    <div class="desk">
      <div class="stack">
        <a class="desk-shortcut button small" href="#room-controls">
          {t("desk.toRoomControls")}
        </a>
        <Knocks {...props} />
        {room.question && <DeskQuestion key={room.question} id={room.question} {...props} />}
        <Slides {...props} Panel={Panel} />
        <TaskPanel {...props} />
        <NeedsALook {...props} />
        <DeskRound {...props} />
      </div>
      <div class="stack">
        <Panel anchor="room-controls" title={bellTitle(room)}>
          <BellAndSaving {...props} />
        </Panel>
        <DoorPanel {...props} />
        <KeepApart {...props} />
        <ReplaysButton {...props} />
        <Downloads lesson={lesson} room={room} />
        <RoomPanel {...props} />
      </div>
      {child && <ChildSheet key={child.id} child={child} {...props} />}
    </div>
  );
}
