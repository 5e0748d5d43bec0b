import { useState } from "preact/hooks";
import { t, wordFor } from "../locales/text";
import { pupil } from "../storage/pupil";
import { Overlay } from "../ui/dialogs/Overlay";
import { ErrorMessage } from "../ui/ErrorMessage";
import { COLOURS, EXTRAS, lookOf, PupilCat } from "../ui/PupilCat";
import { useAction } from "../ui/useAction";
import { mine } from "./endpoints";

const CATS = Array.from({ length: COLOURS.length * EXTRAS.length }, (_, cat) => cat);

function catWith(look: ReturnType<typeof lookOf>): number {
  return CATS.find((cat) => lookOf(cat).colour === look.colour && lookOf(cat).extra === look.extra) ?? 0;
}

/** Every look is there from the start. None has to be earned or bought. */
export function CatChooser({ cat, onClose }: { cat: number; onClose(): void }) {
  const [chosen, choose] = useState(cat % CATS.length);
  const { busy, failure, run } = useAction();
  const look = lookOf(chosen);

  async function keep() {
    await mine.chooseCat(chosen);
    await pupil.refresh();
    onClose();
  }
  const option = (group: string, name: string, one: number) => (
    <label key={name}>
      <input type="radio" name={group} checked={one === chosen} onChange={() => choose(one)} />
      <span>
        <PupilCat cat={one} />
        {name}
      </span>
    </label>
  );
  return (
    <Overlay title={t("me.cat.change")} onClose={onClose}>
      <fieldset class="cat-looks">
        <legend>{t("me.cat.colour")}</legend>
        {COLOURS.map((colour) => option("colour", wordFor("colour", colour), catWith({ ...look, colour })))}
      </fieldset>
      <fieldset class="cat-looks">
        <legend>{t("me.cat.extra")}</legend>
        {EXTRAS.map((extra) => option("extra", t(`me.extra.${extra.name}`), catWith({ ...look, extra })))}
      </fieldset>
      <ErrorMessage failure={failure} />
      <button type="button" class="cat-keep button large go" aria-disabled={busy} onClick={() => run(keep)}>
        <PupilCat cat={chosen} mood="happy" />
        {t("me.cat.keep")}
      </button>
    </Overlay>
  );
}
