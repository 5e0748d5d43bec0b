import "./absent.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../locales/text";
import { rooms } from "../endpoints";
import type { LessonProps } from "../props";
import { usePolled } from "../usePolled";

/** A championship can be missing whole classes. */
const MOST_NAMED = 20;

/** Who won't be seated by Start: the class's pupils who haven't come, and players who have gone offline. */
export function Absent({ lesson, room, nameOf }: LessonProps) {
  const register = usePolled(room.version, () => rooms.register(lesson.live.pass)).answer;
  const [seatsThem, setSeatsThem] = useState(false);
  const missing = register?.pupils.filter(({ player }) => !player) ?? [];
  const gone = register?.offline.filter((id) => room.players.some((player) => player.id === id)) ?? [];
  // If everybody seems to have gone, it is the network that has.
  const offline = gone.length < room.player_count ? gone : [];

  useLayoutEffect(() => {
    lesson.absent = seatsThem ? [] : offline;
  });

  return (
    <>
      {missing.length > 0 && (
        <p class="absent">
          <strong>{t("absent.missing", { count: missing.length })}</strong>
          {missing.map(({ id, name }) => (
            <bdi key={id} translate={false}>
              {name}
            </bdi>
          ))}
        </p>
      )}
      {offline.length > 0 && (
        <p class="absent note" data-left-out={!seatsThem}>
          <strong>{t(seatsThem ? "absent.offlineSeated" : "absent.offline")}</strong>
          {offline.slice(0, MOST_NAMED).map((id) => (
            <bdi key={id} translate={false}>
              {nameOf(id)}
            </bdi>
          ))}
          {offline.length > MOST_NAMED && <span dir="ltr">+{offline.length - MOST_NAMED}</span>}
          <label class="lesson-switch">
            <input
              type="checkbox"
              checked={seatsThem}
              onChange={(event) => setSeatsThem(event.currentTarget.checked)}
            />
            {t("absent.seatThem")}
          </label>
        </p>
      )}
    </>
  );
}
