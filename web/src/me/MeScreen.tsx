import "./me.css";
import { Link } from "wouter-preact";
import type { OwnView } from "../api/types";
import { rich, t } from "../locales/text";
import { usePupil } from "../room/byCard";
import { OwnDevice } from "../room/OwnDevice";
import { pupil } from "../storage/pupil";
import { PupilCat } from "../ui/PupilCat";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { LessonCall } from "./LessonCall";

/** A pupil's own page, where their card leads when no lesson is on. */
export function MeScreen() {
  useTitle(t("me.title"));
  const { own, loading } = usePupil();
  return <Page>{own ? <OwnPage own={own} /> : loading ? <Loading /> : <SignedOut />}</Page>;
}

function OwnPage({ own }: { own: OwnView }) {
  return (
    <div class="me stack">
      <section class="me-hello card">
        <PupilCat cat={own.cat} mood="happy" />
        <div>
          <h1>{rich("me.hello", { name: <bdi>{own.name}</bdi> })}</h1>
          <p class="quiet">
            <bdi>{own.class_name}</bdi>
          </p>
        </div>
        <button type="button" class="button" onClick={pupil.signOut}>
          {t("me.signOut")}
        </button>
      </section>
      <LessonCall lesson={own.under_way} />
      <section class="card">
        <OwnDevice checked={pupil.isOnOwnDevice()} onChange={pupil.setOwnDevice} />
      </section>
    </div>
  );
}

function SignedOut() {
  return (
    <Announcement title={t("me.signedOut")}>
      <Link to="/" class="button primary">
        {t("me.typeCard")}
      </Link>
    </Announcement>
  );
}
