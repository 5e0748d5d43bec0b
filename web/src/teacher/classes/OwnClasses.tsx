/** Classes on the teacher's first page. */

import "./ownClasses.css";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Pass } from "../../api/endpoints";
import { explain, t } from "../../locales/text";
import { ownRooms } from "../../storage/rooms";
import { PupilCat } from "../../ui/PupilCat";
import { goTo } from "../../ui/page/navigation";
import { Field, InlineForm } from "../settings/InlineForm";
import { classes } from "./endpoints";
import { EndsSoon, LessonButton } from "./Lessons";
import { allClasses, useClass } from "./useClass";

const CATS_SHOWN = 6;

export function OwnClasses({ listed, mayOpen }: { listed: readonly Pass[]; mayOpen: boolean }) {
  const [adding, setAdding] = useState(false);
  const passes = allClasses(listed);
  return passes.length === 0 ? null : (
    <section class="own-classes stack" aria-labelledby="own-classes">
      <div class="row spread">
        <h2 id="own-classes">{t("class.yours")}</h2>
        {mayOpen && (
          <button type="button" class="button" aria-expanded={adding} onClick={() => setAdding(!adding)}>
            {t("class.another")}
          </button>
        )}
      </div>
      {adding && <NewClass focused />}
      <ul>
        {passes.map((pass) => (
          <ClassTile key={pass.code} pass={pass} />
        ))}
      </ul>
    </section>
  );
}

export function NewClass({ focused }: { focused?: boolean }) {
  async function open(typed: (field: string) => string) {
    const pass = await classes.open(typed("name"));
    ownRooms.add(pass);
    goTo(`/class/${pass.code}`);
  }
  return (
    <section class="new-class card stack" aria-labelledby="new-class">
      <h2 id="new-class">{t("class.new.title")}</h2>
      <p class="quiet">{t("class.new.why")}</p>
      <InlineForm submit={t("class.new.make")} act={open}>
        <Field label={t("class.name")}>
          <input
            name="name"
            dir="auto"
            required
            autocomplete="off"
            placeholder={t("class.new.example")}
            ref={focused ? focusOnce : undefined}
          />
        </Field>
      </InlineForm>
    </section>
  );
}

function ClassTile({ pass }: { pass: Pass }) {
  const { props, refusal } = useClass(pass);
  if (!props) {
    return (
      <li class="card stack">
        <h3>
          <bdi>{pass.code}</bdi>
        </h3>
        <p class="quiet">
          {refusal ? (refusal.code === "no_class_token" ? t("class.gone") : explain(refusal)) : t("app.loading")}
        </p>
        {refusal && (
          <button type="button" class="button" onClick={() => ownRooms.forget([pass.code])}>
            {t("class.forget")}
          </button>
        )}
      </li>
    );
  }
  const { name, pupils, lessons } = props.view;
  const last = lessons[lessons.length - 1];
  return (
    <li class="card stack">
      <div>
        <h3>
          <Link to={`/class/${pass.code}`}>
            <bdi>{name || pass.code}</bdi>
          </Link>
        </h3>
        <p class="quiet">
          {t("class.count", { count: pupils.length })}
          {last && ` · ${t("class.lastLesson", { at: Date.parse(last.opened_at) })}`}
        </p>
      </div>
      <div class="class-cats">
        {pupils.slice(0, CATS_SHOWN).map(({ id, cat }) => (
          <PupilCat key={id} cat={cat} />
        ))}
      </div>
      <EndsSoon {...props} />
      <div class="row">
        {pupils.length > 0 && <LessonButton {...props} />}
        <Link to={`/class/${pass.code}`} class="button">
          {t(pupils.length > 0 ? "class.open" : "class.addPupils")}
        </Link>
      </div>
    </li>
  );
}

function focusOnce(field: HTMLInputElement | null): void {
  field?.focus();
}
