import { useState } from "preact/hooks";
import type { OwnView } from "../api/types";
import { rich, t } from "../locales/text";
import { pupil } from "../storage/pupil";
import { PupilCat } from "../ui/PupilCat";
import { CatChooser } from "./CatChooser";

export function Hello({ own }: { own: OwnView }) {
  const [choosing, setChoosing] = useState(false);
  return (
    <section class="me-hello card">
      <PupilCat cat={own.cat} mood="happy" />
      <div>
        <h1>{rich("me.hello", { name: <bdi translate={false}>{own.name}</bdi> })}</h1>
        <p class="quiet">
          <bdi translate={false}>{own.class_name}</bdi>
        </p>
      </div>
      <p class="row">
        <button type="button" class="button" onClick={() => setChoosing(true)}>
          {t("me.cat.change")}
        </button>
        <button type="button" class="button" onClick={pupil.signOut}>
          {t("me.signOut")}
        </button>
      </p>
      {choosing && <CatChooser cat={own.cat} onClose={() => setChoosing(false)} />}
    </section>
  );
}
