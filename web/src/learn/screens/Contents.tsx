import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { useSoloSwitch } from "../../api/soloSwitch";
import { distinct, useCatalogue } from "../../games/catalogue";
import { GamePicker } from "../../games/pickers/GamePicker";
import { t } from "../../locales/text";
import { useMustAskWhose } from "../../profile/IfOwner";
import { ProfilePanel } from "../../profile/ProfilePanel";
import { useProfile } from "../../profile/useProfile";
import { Cat } from "../../ui/Cat";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/page/Page";
import { useTitle } from "../../ui/page/useTitle";
import { ActivityShelves } from "../activities/ActivityShelves";

/** Everything that there is to learn. */
export function Contents({ onArrival }: { onArrival(): void }) {
  useTitle(t("home.learn"));
  useEffect(onArrival, []);
  const solo = useSoloSwitch();
  // At a shared device, ticks wait until somebody has said that the profile is theirs.
  const ownerIsKnown = !useMustAskWhose();
  const { view } = useProfile();
  return (
    <Page>
      <div class="learn stack">
        <FirstGameOffer />
        <ul class="learn-ways">
          <Way to="/learn/pieces" colour="blue" title={t("explorer.title")} text={t("explorer.about")} />
          {solo && (
            <Way to="/challenges" colour="orange" title={t("learn.challenges")} text={t("learn.challenges.text")} />
          )}
          <Way to="/lessons" colour="green" title={t("learn.lessons")} text={t("learn.lessons.text")} />
        </ul>
        <h2>{t("activity.title")}</h2>
        <ActivityShelves
          solved={ownerIsKnown ? view?.activities : []}
          card={({ id }, contents) => (
            <Link to={`/learn/activities/${id}`} class="button activity-card">
              {contents}
            </Link>
          )}
        />
        {solo && ownerIsKnown && <ProfilePanel />}
      </div>
    </Page>
  );
}

function FirstGameOffer() {
  const forms = useCatalogue() ?? [];
  const [chosen, choose] = useState<string>();
  const form = forms.find(({ game }) => game === chosen) ?? forms[0];
  return (
    <header class="learn-head card">
      <Cat colour="orange" mood="happy" />
      <div class="stack">
        <h1>{t("guide.title")}</h1>
        <p>{t("guide.about")}</p>
        {form && (
          <Link to={`/learn/game/${form.variant}`} class="button large sunny">
            <Icon name="play" />
            {t("guide.begin")}
          </Link>
        )}
      </div>
      {form && (
        <div class="card">
          <GamePicker games={distinct(forms.map(({ game }) => game))} value={form.game} onChoose={choose} />
        </div>
      )}
    </header>
  );
}

function Way({ to, colour, title, text }: { to: string; colour: string; title: string; text: string }) {
  return (
    <li data-colour={colour}>
      <Link to={to} class="button">
        <strong>{title}</strong> {text}
      </Link>
    </li>
  );
}
