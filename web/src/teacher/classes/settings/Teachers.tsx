import { useState } from "preact/hooks";
import { t } from "../../../locales/text";
import { ask } from "../../../ui/dialogs/ConfirmDialog";
import { Field } from "../../settings/InlineForm";
import { Act } from "../Act";
import { teachers } from "../endpoints";
import type { ClassProps } from "../useClass";

/** No teacher's name is stored, so each goes by when they joined. */
export function Teachers({ pass, view, after }: ClassProps) {
  const leads = view.teachers.some((teacher) => teacher.you && teacher.leads);
  const [link, setLink] = useState<{ id: string; url: string }>();

  async function invite(handsOver: boolean) {
    const { invitation, url } = await after(teachers.invite(pass, handsOver));
    setLink({ id: invitation.split(".")[0] ?? "", url });
  }

  async function confirmed(what: "remove" | "makeLead", id: string) {
    const question = { title: t(`teachers.${what}.question`), detail: t(`teachers.${what}.detail`) };
    if (await ask({ ...question, yes: t(`teachers.${what}`) })) {
      await after(teachers[what](pass, id));
    }
  }

  return (
    <section class="card stack">
      <h2>{t("teachers.title")}</h2>
      <ul class="class-teachers">
        {view.teachers.map(({ id, since, you, leads: isLead }) => (
          <li key={id} class="row">
            <p>
              <strong>{t(isLead ? "teachers.lead" : "teachers.co", { you: String(you) })}</strong>{" "}
              <small>{t("teachers.since", { at: Date.parse(since) })}</small>
            </p>
            {leads && !you && (
              <>
                <Act look="small" act={() => confirmed("makeLead", id)}>
                  {t("teachers.makeLead")}
                </Act>
                <Act look="small" act={() => confirmed("remove", id)}>
                  {t("teachers.remove")}
                </Act>
              </>
            )}
          </li>
        ))}
        {view.invitations.map(({ id, hands_over, ends_at }) => (
          <li key={id} class="row">
            <p>
              <strong>{t(hands_over ? "teachers.link.handOver" : "teachers.link.co")}</strong>{" "}
              <small>{t("teachers.link.until", { at: Date.parse(ends_at) })}</small>
            </p>
            {leads && (
              <Act look="small" act={() => after(teachers.withdraw(pass, id))}>
                {t("teachers.link.withdraw")}
              </Act>
            )}
            {link?.id === id && <LinkToSend url={link.url} handsOver={hands_over} />}
          </li>
        ))}
      </ul>
      {leads && (
        <div class="row">
          <Act act={() => invite(false)}>{t("teachers.add")}</Act>
          <Act act={() => invite(true)}>{t("teachers.handOver")}</Act>
        </div>
      )}
    </section>
  );
}

function LinkToSend({ url, handsOver }: { url: string; handsOver: boolean }) {
  return (
    <div class="teacher-link note">
      <Field label={t(handsOver ? "teachers.link.sendHandOver" : "teachers.link.send")}>
        <input dir="ltr" readOnly value={url} ref={selectOnce} onFocus={(event) => event.currentTarget.select()} />
      </Field>
    </div>
  );
}

function selectOnce(field: HTMLInputElement | null): void {
  field?.focus();
}
