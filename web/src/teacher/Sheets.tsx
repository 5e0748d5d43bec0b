import { unlessOver } from "../api/outage";
import { rich, t } from "../locales/text";
import { ErrorMessage } from "../ui/ErrorMessage";
import { LessonIcon } from "./controls/LessonIcon";
import { Sheet } from "./controls/Sheet";
import { CertificatesSheet } from "./formats/Certificates";
import { RulingSheet } from "./formats/RulingSheet";
import type { Lesson } from "./lesson";
import { BellAndSaving, bellTitle } from "./pace/BellAndSaving";
import type { LessonProps } from "./props";
import { SeatingSheet } from "./seating/SeatingSheet";
import { ExplorerSheet } from "./teach/ActivitiesTopic";
import { ReviewSheet } from "./teach/ReviewSheet";
import { Slides } from "./teach/Slides";
import { TeachSheet } from "./teach/TeachSheet";
import { CloseUp } from "./wall/CloseUp";
import { ReplayList } from "./wall/ReplayList";

/** The open sheet, if any, over the projector's page or the desk. A sheet shows a failed command's error itself. */
export function Sheets({ atDesk, ...props }: LessonProps & { atDesk?: boolean }) {
  const { lesson } = props;
  const sheet = lesson.sheet.value;
  switch (sheet?.kind) {
    case "table":
    case "replay":
      return <CloseUp key={sheet.id} id={sheet.id} fromStart={sheet.kind === "replay"} {...props} />;
    case "review":
      return <ReviewSheet key={sheet.id} id={sheet.id} {...props} />;
    case "explorer":
      return <ExplorerSheet {...props} />;
    case "replays":
      return <ReplayList {...props} />;
    case "ruling":
      return <RulingSheet key={sheet.id} id={sheet.id} {...props} />;
    case "certificates":
      return <CertificatesSheet {...props} />;
    case "seating":
      return <SeatingSheet {...props} />;
    case "bell":
      return (
        <Sheet lesson={lesson} title={bellTitle(props.room)}>
          <BellAndSaving {...props} />
        </Sheet>
      );
    case "teach":
      return <TeachSheet {...props} />;
    case "wayToDesk":
      return <WayToDesk {...props} />;
    case undefined:
      return props.room.teacher?.slide && !atDesk ? <Slides {...props} /> : <RoomError lesson={lesson} />;
    default:
      return null;
  }
}

/** Explains how to open the desk. The extra step keeps one stray click from putting the desk on the projector. */
function WayToDesk({ lesson, room, invitation }: LessonProps) {
  const address = (
    <strong dir="ltr" translate={false}>
      {invitation?.address.replace(/^http:\/\//, "")}/teach
    </strong>
  );
  return (
    <Sheet lesson={lesson} title={t("desk.title")}>
      <p>{t("desk.way.what")}</p>
      <p class="note">{t("desk.way.warning")}</p>
      <a class="button primary" href={`/teach/${room.code}/desk`} target="_blank" rel="noopener">
        <LessonIcon name="lock" />
        {t("desk.way.open")}
      </a>
      <p>{rich("desk.way.phone", { address })}</p>
    </Sheet>
  );
}

function RoomError({ lesson }: { lesson: Lesson }) {
  function dismiss() {
    lesson.failure.value = undefined;
  }
  return unlessOver(lesson.failure.value) ? (
    <div class="room-trouble card row">
      <ErrorMessage failure={lesson.failure.value} />
      <button type="button" class="button small" onClick={dismiss}>
        {t("app.ok")}
      </button>
    </div>
  ) : null;
}
