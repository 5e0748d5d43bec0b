import "./homework.css";
import { useState } from "preact/hooks";
import { useFetched } from "../../../api/useFetched";
import { t } from "../../../locales/text";
import { noonOf } from "../../../progress/days";
import { Loading } from "../../../ui/page/Page";
import { Field } from "../../settings/InlineForm";
import type { ClassProps } from "../useClass";
import { type HomeworkView, homework } from "./endpoints";
import { Grid } from "./Grid";
import { HomeworkForm } from "./HomeworkForm";

/** The latest homework's grid, with the earlier ones a choice away. */
export function Homework(props: ClassProps) {
  const { pass, view } = props;
  const all = useFetched(String(view.version), () => homework.list(pass));
  const [chosen, choose] = useState<string>();
  const [editing, edit] = useState<HomeworkView | "new">();
  if (!all) {
    return <Loading />;
  }
  const shown = all.find(({ id }) => id === chosen) ?? all[0];

  function saved(id: string) {
    choose(id);
    edit(undefined);
  }
  return (
    <>
      <section class="homework-head card row spread">
        {shown && all.length > 1 ? (
          <Field label={t("hw.which")}>
            <select value={shown.id} onChange={(event) => choose(event.currentTarget.value)}>
              {all.map(({ id, due, exercises }) => (
                <option key={id} value={id}>
                  {t("hw.option", { at: noonOf(due), count: exercises.length })}
                </option>
              ))}
            </select>
          </Field>
        ) : (
          <p>{t("hw.about")}</p>
        )}
        <button type="button" class="button go" onClick={() => edit("new")}>
          {t("hw.set")}
        </button>
      </section>
      {shown && <Grid key={shown.id} {...props} id={shown.id} onChange={() => edit(shown)} />}
      {editing && (
        <HomeworkForm
          {...props}
          old={editing === "new" ? undefined : editing}
          onSaved={saved}
          onClose={() => edit(undefined)}
        />
      )}
    </>
  );
}
