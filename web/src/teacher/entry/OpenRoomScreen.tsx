import "./open.css";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { SettingsBody } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { t } from "../../locales/text";
import { ownRooms } from "../../storage/rooms";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { goTo } from "../../ui/page/navigation";
import { Page } from "../../ui/page/Page";
import { useTitle } from "../../ui/page/useTitle";
import { useAction } from "../../ui/useAction";
import { NewClass, OwnClasses } from "../classes/OwnClasses";
import { rooms } from "../endpoints";
import { MoreWays, openingWords } from "../formats/MoreWays";
import { GameExtras, GameField, type GameSetting } from "../settings/GameFields";
import { type PaceSetting, SettingsFields } from "../settings/SettingsFields";
import { readAccount } from "./account";
import { AddDevice, RecoverRoom } from "./OtherWaysIn";
import { OwnRooms } from "./OwnRooms";
import { SignIn } from "./SignIn";

const LESSON_STEPS = ["open", "join", "play", "podiums"] as const;
const LESSON_PACE = { table_size: 4, turn_seconds: 60, clock: null };

export function OpenRoomScreen() {
  useTitle(t("open.title"));
  const [settings, setSettings] = useState<Pick<SettingsBody, PaceSetting | GameSetting | "format">>({
    format: "lesson",
    ...LESSON_PACE,
    game: "classic",
    two_colours_each: false,
    shared_colour: false,
    board: "tower",
  });
  const fields = { settings, onChange: (change: Partial<SettingsBody>) => setSettings({ ...settings, ...change }) };
  const opening = useAction();
  const account = useFetched("account", readAccount);
  const mayOpen = !account?.sign_in || account.teacher;
  const hasClasses = ownRooms.classes().length > 0 || Boolean(account?.classes.length);

  async function open() {
    const pass = await rooms.open(settings);
    ownRooms.add(pass);
    goTo(`/teach/${pass.code}`);
  }

  return (
    <Page>
      <div class="open-room">
        <OwnClasses listed={account?.classes ?? []} mayOpen={mayOpen} />
        <section class="card stack">
          <h1>{t(hasClasses ? "open.withoutClass" : "open.title")}</h1>
          {account?.sign_in && <SignIn account={account} />}
          {mayOpen && (
            <>
              <GameField {...fields} pictured />
              <SettingsFields {...fields} />
              <GameExtras {...fields} />
              <MoreWays
                format={settings.format}
                onChoose={(format) =>
                  fields.onChange(format === "lesson" ? { format, ...LESSON_PACE } : { format, table_size: 2 })
                }
              >
                <p class="quiet">{t("open.changeLater")}</p>
              </MoreWays>
              <ErrorMessage failure={opening.failure} />
              <button type="button" class="button large go" disabled={opening.busy} onClick={() => opening.run(open)}>
                {settings.format === "lesson" ? t("open.open") : openingWords(settings.format)}
              </button>
            </>
          )}
        </section>
        <OwnRooms listed={account?.rooms ?? []} />
        <section class="card stack">
          <h2>{t("lesson.title")}</h2>
          <ol class="lesson-steps stack">
            {LESSON_STEPS.map((step) => (
              <li key={step}>{t(`lesson.${step}`)}</li>
            ))}
          </ol>
          <p class="note">{t("lesson.length")}</p>
          <p>{t("lesson.giant")}</p>
          <Link to="/giant" class="button">
            {t("lesson.openGiant")}
          </Link>
        </section>
        {mayOpen && !hasClasses && <NewClass />}
        <AddDevice />
        <RecoverRoom />
      </div>
    </Page>
  );
}
