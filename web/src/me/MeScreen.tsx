import "./me.css";
import { useState } from "preact/hooks";
import { useSoloSwitch } from "../api/soloSwitch";
import type { OwnView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { t } from "../locales/text";
import { AWARDS, Awards } from "../progress/Awards";
import type { MarkedHomework } from "../progress/types";
import { OwnDevice } from "../room/OwnDevice";
import { useTicks } from "../solo/useTicks";
import { pupil } from "../storage/pupil";
import { Loading } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { BringAlong } from "./BringAlong";
import { mine } from "./endpoints";
import { Hello } from "./Hello";
import { HomeworkCard, isDone } from "./homework/HomeworkCard";
import { IfSignedIn } from "./IfSignedIn";
import { LessonCall } from "./LessonCall";
import { MyGames } from "./MyGames";
import { WaysToPlay } from "./WaysToPlay";

/** A pupil's own page, where their card leads when no lesson is on. */
export function MeScreen() {
  useTitle(t("me.title"));
  return <IfSignedIn title={t("me.signedOut")}>{(own) => <OwnPage own={own} />}</IfSignedIn>;
}

function OwnPage({ own }: { own: OwnView }) {
  const [changes, setChanges] = useState(0);
  const progress = useFetched(`${useTicks()} ${changes}`, mine.progress);
  const solo = useSoloSwitch();
  return (
    <div class="me stack">
      <Hello own={own} />
      <LessonCall lesson={own.under_way} />
      {progress ? (
        <>
          <AllHomework homework={progress.homework} />
          <WaysToPlay progress={progress} />
          <section class="card stack">
            <h2>{t("me.awards")}</h2>
            <Awards earned={progress.awards} toEarn={AWARDS.filter((award) => solo || award !== "gold_trophy")} />
          </section>
          <MyGames games={progress.games} />
        </>
      ) : (
        <Loading />
      )}
      <section class="card stack">
        <OwnDevice checked={pupil.isOnOwnDevice()} onChange={pupil.setOwnDevice} />
        {solo && <BringAlong onBrought={() => setChanges(changes + 1)} />}
      </section>
    </div>
  );
}

/** What is still to do comes first. */
function AllHomework({ homework }: { homework: MarkedHomework[] }) {
  const toDo = homework.filter((one) => !isDone(one));
  return (
    <>
      {[...toDo, ...homework.filter(isDone).slice(-1)].map((one) => (
        <HomeworkCard key={one.id} homework={one} />
      ))}
      {homework.length === 0 && <p class="card quiet">{t("me.noHomework")}</p>}
    </>
  );
}
