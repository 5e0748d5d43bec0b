import { Link } from "wouter-preact";
import type { Pass } from "../../../api/endpoints";
import { useFetched } from "../../../api/useFetched";
import { rich, t } from "../../../locales/text";
import { Choice } from "../../../ui/Choice";
import { ask } from "../../../ui/dialogs/ConfirmDialog";
import { Overlay } from "../../../ui/dialogs/Overlay";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Icon } from "../../../ui/Icon";
import { PupilCat } from "../../../ui/PupilCat";
import { goTo } from "../../../ui/page/navigation";
import { saveFile } from "../../../ui/saveFile";
import { useAction } from "../../../ui/useAction";
import { Field, InlineForm } from "../../settings/InlineForm";
import { Act } from "../Act";
import { cardsPage } from "../cards/Cards";
import { classes, type PupilView, pupils } from "../endpoints";
import { byName, type ClassProps, nameOf } from "../useClass";

const ALLOWANCES: PupilView["allowance"][] = ["usual", "extra", "double", "no_timer"];

type Props = ClassProps & { pupil: PupilView };

/** Everything that the teacher can do for one pupil. It closes by itself if they leave the class. */
export function PupilSheet({ others, onClose, ...props }: Props & { others: Pass[]; onClose(): void }) {
  const { pass, pupil, after } = props;
  const name = <bdi translate={false}>{nameOf(pupil)}</bdi>;
  const title = (
    <span class="pupil-title">
      <PupilCat cat={pupil.cat} />
      {name}
    </span>
  );

  async function replaceCard() {
    const question = { title: rich("pupil.replace.question", { name }), detail: t("pupil.replace.detail") };
    if (await ask({ ...question, yes: t("pupil.replace.yes") })) {
      await pupils.replaceCard(pass, pupil.id);
      goTo(cardsPage(pass, [pupil.id]));
    }
  }

  async function erase() {
    const question = { title: rich("pupil.erase.question", { name }), detail: t("pupil.erase.detail") };
    if (await ask({ ...question, yes: t("pupil.erase.yes") })) {
      await after(pupils.erase(pass, pupil.id));
    }
  }

  return (
    <Overlay title={title} onClose={onClose}>
      <InlineForm
        submit={t("class.rename")}
        act={(typed) => after(pupils.change(pass, pupil.id, { name: typed("name") }))}
      >
        <Field label={t("pupil.name")}>
          <input key={pupil.name} name="name" dir="auto" required autocomplete="off" defaultValue={pupil.name} />
        </Field>
      </InlineForm>
      <div class="row">
        <Link to={cardsPage(pass, [pupil.id])} class="button">
          {t("pupil.print")}
        </Link>
        <Act act={replaceCard}>{t("pupil.replace")}</Act>
      </div>
      <Notes {...props} />
      {others.length > 0 && <Move {...props} others={others} />}
      <div class="pupil-part row">
        <Act
          act={async () =>
            saveFile(`kittycorner-pupil-${pupil.id.slice(0, 8)}.json`, await pupils.export(pass, pupil.id))
          }
        >
          <Icon name="download" />
          {t("pupil.export")}
        </Act>
        <Act look="danger" act={erase}>
          {t("pupil.erase")}
        </Act>
      </div>
    </Overlay>
  );
}

function Notes({ pass, view, after, pupil }: Props) {
  const allowing = useAction();
  const apartFrom = view.apart.filter((pair) => pair.includes(pupil.id)).flat();
  const classmates = byName(view.pupils).filter(({ id }) => id !== pupil.id);
  const keepApart = (other: string, apart: boolean) => after(pupils.keepApart(pass, pupil.id, other, apart));
  return (
    <div class="pupil-part stack">
      <p class="quiet">{t("pupil.notes")}</p>
      <Choice
        label={t("desk.child.time")}
        options={ALLOWANCES}
        value={pupil.allowance}
        nameOf={(option) => t(`desk.badge.${option}`)}
        onChoose={(allowance) => allowing.run(() => after(pupils.change(pass, pupil.id, { allowance })))}
      />
      <ErrorMessage failure={allowing.failure} />
      <InlineForm submit={t("desk.apart.add")} act={(typed) => keepApart(typed("other"), true)}>
        <Field label={t("pupil.apartFrom")}>
          <select name="other" required>
            <option value="">{t("desk.choose")}</option>
            {classmates
              .filter(({ id }) => !apartFrom.includes(id))
              .map((other) => (
                <option key={other.id} value={other.id} translate={false}>
                  {nameOf(other)}
                </option>
              ))}
          </select>
        </Field>
      </InlineForm>
      {classmates
        .filter(({ id }) => apartFrom.includes(id))
        .map((other) => (
          <div key={other.id} class="row spread">
            <p>{rich("pupil.keptApart", { name: <bdi translate={false}>{nameOf(other)}</bdi> })}</p>
            <Act look="small" act={() => keepApart(other.id, false)}>
              {t("desk.apart.stop")}
            </Act>
          </div>
        ))}
    </div>
  );
}

function Move({ pass, after, pupil, others }: Props & { others: Pass[] }) {
  const views = useFetched(others.map(({ code }) => code).join(), () =>
    Promise.all(others.map((other) => classes.read(other).catch(() => []))),
  );
  async function move(typed: (field: string) => string) {
    const to = others.find(({ code }) => code === typed("to"));
    await (to && after(pupils.move(pass, pupil.id, to)));
  }
  return (
    <div class="pupil-part stack">
      <InlineForm submit={t("pupil.move")} act={move}>
        <Field label={t("pupil.moveTo")}>
          <select name="to" required>
            <option value="">{t("desk.choose")}</option>
            {views?.flat().map(({ code, name }) => (
              <option key={code} value={code} translate={false}>
                {name || code}
              </option>
            ))}
          </select>
        </Field>
      </InlineForm>
      <p class="quiet">{t("pupil.moveHow")}</p>
    </div>
  );
}
