import { t } from "../../locales/text";
import { ActionButton } from "../controls/ActionButton";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";
import { usePolled } from "../usePolled";

/** Starts a table in this round for the children who came late, or whose screens were asleep at Start. */
export function SeatLatecomers({ lesson, room }: Pick<LessonProps, "lesson" | "room">) {
  const register = usePolled(room.version, () => rooms.register(lesson.live.pass)).answer;
  const here = register ? room.waiting.filter((player) => !register.offline.includes(player)) : [];
  return here.length > 0 && room.status === "playing" && !room.last_turns ? (
    <ActionButton look="sunny" act={() => lesson.sendToRoom((pass) => rooms.seatLatecomers(pass, room.round, here))}>
      {t("wall.seatThem", { count: here.length })}
    </ActionButton>
  ) : null;
}
