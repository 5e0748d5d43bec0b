import type { ComponentChildren } from "preact";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomView, TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { loadText } from "../locales/switching";
import { useHasReview } from "../podium/LookBackButton";
import { reviews } from "../review/endpoints";
import { UnlessLookingBack } from "../review/UnlessLookingBack";
import { useFocusOnChange } from "../ui/page/focus";
import { lazyPart } from "../ui/page/lazyScreen";

const ChildsQuestion = lazyPart(async () => {
  const text = loadText("question", "review");
  return (await Promise.all([import("../question/ChildsQuestion"), text]))[0].ChildsQuestion;
});

interface Props {
  live: LiveRoom;
  room: RoomView;
  /** The child's own, if they have one. */
  table: TableView | undefined;
  children: ComponentChildren;
}

/** The teacher's question, or the child's review, in place of the lesson. A game that is running comes before both. */
export function Interlude({ live, room, table, children }: Props) {
  const question = table?.status === "playing" ? null : room.question;
  useFocusOnChange(String(question));
  // Asking starts the computer's work, so that the review is ready by the time that the child wants it.
  const toReview = useHasReview(table) && table ? table.id : null;
  useFetched(toReview, () => reviews.read(live.pass, toReview ?? "").catch(() => {}));

  if (question) {
    return <ChildsQuestion key={question} live={live} room={room} id={question} />;
  }
  const inAGame = table !== undefined && table.status !== "finished";
  const interrupted = inAGame || room.task !== null || room.paused || room.status === "closed";
  return (
    <UnlessLookingBack pass={live.pass} interrupted={interrupted}>
      {children}
    </UnlessLookingBack>
  );
}
