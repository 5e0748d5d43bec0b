import "./teacher.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Pass } from "../api/endpoints";
import type { Failure } from "../api/failure";
import type { RoomView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { explain, t } from "../locales/text";
import { useLiveRoom } from "../room/useLiveRoom";
import { ownRooms } from "../storage/rooms";
import { tokens } from "../storage/tokens";
import { Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { NoRoom } from "./ClosedRoom";
import { DeskPage } from "./desk/DeskPage";
import { rooms } from "./endpoints";
import { readAccount } from "./entry/account";
import { useRoomRemembered } from "./entry/useRoomRemembered";
import { Lesson } from "./lesson";
import { ProjectedPage } from "./projector/ProjectedPage";
import { useNames } from "./useNames";

export function TeacherScreen({ code, atDesk }: { code: string; atDesk: boolean }) {
  useTitle(t(atDesk ? "desk.tab" : "teacher.tab", { code }));
  const remembered = ownRooms.find(code);
  // A cookie may still hold the room, and a teacher who is signed in can open their rooms on any device.
  const account = useFetched(remembered ? null : code, () => tokens.restored().then(readAccount));
  const pass = remembered ?? account?.rooms.find((room) => room.code === code);
  const [shutOut, setShutOut] = useState<{ token: string; why: Failure }>();
  if (pass && pass.token !== shutOut?.token) {
    return <Room pass={pass} atDesk={atDesk} onShutOut={(why) => setShutOut({ token: pass.token, why })} />;
  }
  if (shutOut) {
    return <NoRoom why={explain(shutOut.why)} />;
  }
  return account ? <NoRoom why={t("teacher.notYours")} /> : <Arriving />;
}

function Room({ pass, atDesk, onShutOut }: { pass: Pass; atDesk: boolean; onShutOut(why: Failure): void }) {
  const live = useLiveRoom(pass);
  const lesson = useMemo(() => new Lesson(live), [live]);
  const room = live.room.value;
  // A club's games come and go without a new stage.
  const status = room?.club && room.status !== "closed" ? "club" : room?.status;
  const shutOut = live.shutOut.value;

  useLayoutEffect(() => shutOut && onShutOut(shutOut), [shutOut, onShutOut]);
  useRoomRemembered(live);

  // The podiums, or a question, must be in view when they appear, whatever the teacher was looking at.
  useLayoutEffect(() => {
    if (status && !atDesk) {
      lesson.show(undefined);
      scrollTo(0, 0);
    }
  }, [status, room?.question, atDesk, lesson]);

  // So must whatever the desk has just put up.
  const slide = room?.teacher?.slide;
  useLayoutEffect(() => {
    if ((slide || room?.task) && !atDesk) {
      lesson.show(undefined);
    }
  }, [slide?.topic, slide?.page, room?.task, atDesk, lesson]);

  return room ? <View lesson={lesson} room={room} atDesk={atDesk} /> : <Arriving offline={live.offline.value} />;
}

function View({ lesson, room, atDesk }: { lesson: Lesson; room: RoomView; atDesk: boolean }) {
  const { pass, offline } = lesson.live;
  // Asked again after an outage, since a restart is how a server gets opened to the classroom's network.
  const invitation = useFetched(offline.value ? null : pass.code, () => rooms.invitation(pass));
  const lessonProps = { lesson, room, invitation, nameOf: useNames(room) };
  return atDesk ? <DeskPage {...lessonProps} /> : <ProjectedPage {...lessonProps} />;
}

function Arriving({ offline }: { offline?: boolean }) {
  return (
    <Page offline={offline}>
      <Loading />
    </Page>
  );
}
