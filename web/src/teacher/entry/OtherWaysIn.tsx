import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { checkedCode, isClassCode, readCode } from "../../api/codes";
import { anyone, type Pass } from "../../api/endpoints";
import { t } from "../../locales/text";
import { ownRooms } from "../../storage/rooms";
import { inSessionStorage, PassSchema } from "../../storage/storedValue";
import { typeByPosition } from "../../ui/codeKeys";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { goTo } from "../../ui/page/navigation";
import { classes } from "../classes/endpoints";
import { door } from "../endpoints";
import { Field, InlineForm } from "../settings/InlineForm";
import { usePolled } from "../usePolled";

const KnockingSchema = v.object({ ...PassSchema.entries, number: v.nullable(v.number()) });

type Knocking = v.InferOutput<typeof KnockingSchema>;

/** A phone may reload its tab while the teacher walks to the laptop. */
const storedKnock = inSessionStorage("teachersKnock", v.nullable(KnockingSchema), null);

export function AddDevice() {
  const [knocking, setKnocking] = useState(() => storedKnock.read());

  function remember(knock: Knocking | null) {
    storedKnock.write(knock);
    setKnocking(knock);
  }

  async function knock(typed: (field: string) => string) {
    const code = checkedCode(typed("code"));
    remember({ code, ...(await door.knock(code)) });
  }

  return (
    <section class="card stack" aria-labelledby="add-device">
      <h2 id="add-device">{t("teach.add.title")}</h2>
      {knocking ? (
        <AtTheDoor knocking={knocking} giveUp={() => remember(null)} />
      ) : (
        <>
          <p class="quiet">{t("teach.add.how")}</p>
          <InlineForm submit={t("teach.add.ask")} act={knock}>
            <Letters name="code" label={t("teach.add.code")} />
          </InlineForm>
        </>
      )}
    </section>
  );
}

function AtTheDoor({ knocking, giveUp }: { knocking: Knocking; giveUp(): void }) {
  const { code, token, number } = knocking;
  const { answer, refusal } = usePolled(token, () => anyone.door(knocking));
  const letIn = answer?.status === "let_in";
  useEffect(() => {
    if (letIn) {
      storedKnock.write(null);
      goToDesk({ code, token });
    }
  }, [letIn, code, token]);

  return (
    <>
      {refusal?.code === "turned_away" ? (
        <p class="note trouble" role="alert">
          {t("teach.add.turnedAway")}
        </p>
      ) : (
        <ErrorMessage failure={refusal} />
      )}
      {!refusal && (
        <p role="alert">
          {t("teach.add.waiting")}
          <strong class="device-number">{number}</strong>
        </p>
      )}
      <button type="button" class="button" onClick={giveUp}>
        {t(refusal ? "app.ok" : "app.cancel")}
      </button>
    </>
  );
}

export function RecoverRoom() {
  async function recover(typed: (field: string) => string) {
    const [code, key, signOutOthers] = [readCode(typed("code")), typed("key"), typed("signOut") !== ""];
    if (isClassCode(code)) {
      ownRooms.add(await classes.recover(code, key, signOutOthers));
      goTo(`/class/${code}`);
    } else {
      goToDesk(await door.recover(checkedCode(code), key, signOutOthers));
    }
  }
  return (
    <section class="card stack" aria-labelledby="recover-room">
      <h2 id="recover-room">{t("teach.recover.title")}</h2>
      <p class="quiet">{t("teach.recover.how")}</p>
      <InlineForm submit={t("teach.recover.button")} act={recover}>
        <Letters name="code" label={t("teach.recover.code")} />
        <Letters name="key" label={t("desk.key.title")} />
        <label class="lesson-switch">
          <input type="checkbox" name="signOut" />
          {t("teach.recover.signOut")}
        </label>
      </InlineForm>
    </section>
  );
}

function Letters({ name, label }: { name: string; label: string }) {
  return (
    <Field label={label}>
      <input
        class="letters"
        name={name}
        dir="ltr"
        required
        autocomplete="off"
        spellcheck={false}
        maxLength={64}
        onKeyDown={typeByPosition}
      />
    </Field>
  );
}

function goToDesk(pass: Pass) {
  ownRooms.add(pass);
  goTo(`/teach/${pass.code}/desk`);
}
