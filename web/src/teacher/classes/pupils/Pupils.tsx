import "./pupils.css";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Pass } from "../../../api/endpoints";
import { t } from "../../../locales/text";
import { Overlay } from "../../../ui/dialogs/Overlay";
import { PupilCat } from "../../../ui/PupilCat";
import { useFocusOnChange } from "../../../ui/page/focus";
import { cardsPage } from "../cards/Cards";
import { Lessons } from "../Lessons";
import { AddPupils } from "../list/AddPupils";
import { byName, type ClassProps, nameOf } from "../useClass";
import { PupilSheet } from "./PupilSheet";

/** It may be on the projector, so notes on a pupil are only in their own sheet. */
export function Pupils({ others, ...props }: ClassProps & { others: Pass[] }) {
  const { pass, view } = props;
  const [open, setOpen] = useState<string>();
  const [added, setAdded] = useState<string[]>();
  const pupil = view.pupils.find(({ id }) => id === open);
  const isEmpty = view.pupils.length === 0;
  useFocusOnChange(String(isEmpty));

  function onAdded(ids: string[]) {
    setOpen(undefined);
    setAdded(ids);
  }

  if (isEmpty) {
    return (
      <section class="card stack">
        <h2>{t("class.addPupils")}</h2>
        <AddPupils {...props} onAdded={onAdded} />
      </section>
    );
  }
  return (
    <div class="class-columns">
      <section class="card stack">
        <div class="row spread">
          <h2>{t("class.count", { count: view.pupils.length })}</h2>
          <button type="button" class="button" onClick={() => setOpen("list")}>
            {t("class.addPupils")}
          </button>
        </div>
        {added && (
          <div class="note row spread" role="status">
            <p>
              {t("class.added", { count: added.length })} {added.length === view.pupils.length && t("class.keepKey")}
            </p>
            {added.length > 0 && (
              <Link to={cardsPage(pass, added.length < view.pupils.length ? added : [])} class="button primary">
                {t("class.printTheirs", { count: added.length })}
              </Link>
            )}
          </div>
        )}
        <ul class="class-pupils">
          {byName(view.pupils).map((one) => (
            <li key={one.id}>
              <button type="button" onClick={() => setOpen(one.id)}>
                <PupilCat cat={one.cat} />
                <span>
                  <bdi class="one-line" translate={false}>
                    {nameOf(one)}
                  </bdi>
                  {view.lessons.length > 0 && <small>{t("class.games", { count: one.games })}</small>}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <Lessons {...props} />
      {pupil && (
        <PupilSheet key={pupil.id} {...props} pupil={pupil} others={others} onClose={() => setOpen(undefined)} />
      )}
      {open === "list" && (
        <Overlay title={t("class.addPupils")} onClose={() => setOpen(undefined)}>
          <AddPupils {...props} onAdded={onAdded} />
        </Overlay>
      )}
    </div>
  );
}
