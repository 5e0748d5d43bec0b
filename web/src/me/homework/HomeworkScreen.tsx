import "../me.css";
import { Link } from "wouter-preact";
import type { OwnView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { t } from "../../locales/text";
import { BackToHomework } from "../../profile/homework";
import { IfOwner } from "../../profile/IfOwner";
import { ProfileGame } from "../../profile/ProfileGame";
import { useGameFor } from "../../profile/useProfile";
import { useTicks } from "../../solo/useTicks";
import { Loading } from "../../ui/page/Page";
import { useTitle } from "../../ui/page/useTitle";
import { mine, unlessGone } from "../endpoints";
import { Hello } from "../Hello";
import { IfSignedIn } from "../IfSignedIn";
import { LessonCall } from "../LessonCall";
import { HomeworkCard } from "./HomeworkCard";

/** Where a teacher's link leads, and below it the game against a level that is to be beaten. */
export function HomeworkScreen({ id, inGame }: { id: string; inGame: boolean }) {
  useTitle(inGame ? undefined : t("me.homework"));
  return inGame ? (
    <IfOwner>
      <LevelGame id={id} />
    </IfOwner>
  ) : (
    <IfSignedIn title={t("me.homework")}>{(own) => <OneHomework id={id} own={own} />}</IfSignedIn>
  );
}

function OneHomework({ id, own }: { id: string; own: OwnView }) {
  const homework = useFetched(`${id} ${useTicks()}`, () => unlessGone(mine.homework(id)));
  return (
    <div class="me stack">
      <Hello own={own} />
      {/* They may be at home, while their teacher has left the room open. */}
      {own.under_way && <LessonCall lesson={own.under_way} onlyOffer />}
      {homework === "gone" ? (
        <p class="card">{t("me.homework.gone")}</p>
      ) : homework ? (
        <HomeworkCard homework={homework} />
      ) : (
        <Loading />
      )}
      <p>
        <Link to="/me" class="button primary">
          {t("profile.myPage")}
        </Link>
      </p>
    </div>
  );
}

function LevelGame({ id }: { id: string }) {
  const { playing, loading } = useGameFor("rated");
  return (
    <ProfileGame
      playing={playing}
      loading={loading}
      back={{ to: `/homework/${id}`, label: t("profile.toHomework") }}
      bar={playing && <span class="one-line">{t("rating.level", { level: playing.level })}</span>}
      resignWarning={t("me.level.resignWarning")}
    >
      {() => <BackToHomework look="large go" />}
    </ProfileGame>
  );
}
