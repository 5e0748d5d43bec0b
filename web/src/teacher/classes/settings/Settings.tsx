import "./settings.css";
import { useState } from "preact/hooks";
import { useFetched } from "../../../api/useFetched";
import { rich, t } from "../../../locales/text";
import { ownRooms } from "../../../storage/rooms";
import { ask } from "../../../ui/dialogs/ConfirmDialog";
import { goTo } from "../../../ui/page/navigation";
import { Field, InlineForm } from "../../settings/InlineForm";
import { Act } from "../Act";
import { classes, teachers } from "../endpoints";
import { type ClassProps, forgetClass } from "../useClass";
import { Teachers } from "./Teachers";

export function Settings(props: ClassProps) {
  const { pass, view, after } = props;
  return (
    <div class="class-columns" data-even>
      <div class="stack">
        <section class="card">
          <InlineForm submit={t("class.rename")} act={(typed) => after(classes.rename(pass, typed("name")))}>
            <Field label={t("class.name")}>
              <input key={view.name} name="name" dir="auto" required autocomplete="off" defaultValue={view.name} />
            </Field>
          </InlineForm>
        </section>
        <RecoveryKey {...props} />
        <Leaving {...props} />
      </div>
      <Teachers {...props} />
    </div>
  );
}

function RecoveryKey({ pass }: ClassProps) {
  const [shown, setShown] = useState(false);
  const key = useFetched(shown ? pass.token : null, () => classes.key(pass))?.key;
  return (
    <section class="card stack">
      <h2>{t("desk.key.title")}</h2>
      <p class="quiet">{t("class.key.how")}</p>
      <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
        {t(shown ? "desk.key.hide" : "desk.key.show")}
      </button>
      {shown && key && (
        <dl class="class-key note">
          <dt>{t("class.key.code")}</dt>
          <dd dir="ltr" translate={false}>
            {inFours(pass.code)}
          </dd>
          <dt>{t("desk.key.title")}</dt>
          <dd dir="ltr" translate={false}>
            {inFours(key)}
          </dd>
        </dl>
      )}
    </section>
  );
}

/** The ways to be done with a class, each of which asks first. */
function Leaving(props: ClassProps) {
  const { pass, view } = props;
  const you = view.teachers.find((teacher) => teacher.you);
  const name = <bdi>{view.name}</bdi>;

  function once(way: "forget" | "leave" | "end", act?: () => Promise<unknown>) {
    return async () => {
      const question = { title: rich(`class.${way}.question`, { name }), detail: t(`class.${way}.detail`) };
      if (await ask({ ...question, yes: t(`class.${way}`) })) {
        await act?.();
        goTo("/teach");
        forgetClass(props);
      }
    };
  }

  return (
    <section class="card stack">
      <h2>{t("class.ending")}</h2>
      <p class="quiet">{t("class.endsAt", { at: Date.parse(view.ends_at) })}</p>
      <div class="row">
        {ownRooms.find(pass.code) && <Act act={once("forget")}>{t("class.forget")}</Act>}
        {you?.leads ? (
          <Act look="danger" act={once("end", () => classes.end(pass))}>
            {t("class.end")}
          </Act>
        ) : (
          <Act act={once("leave", () => teachers.remove(pass, you?.id ?? ""))}>{t("class.leave")}</Act>
        )}
      </div>
    </section>
  );
}

function inFours(letters: string): string | undefined {
  return letters.match(/.{1,4}/g)?.join("-");
}
