import type { Failure } from "../api/failure";
import type { OwnView } from "../api/types";
import { rich, t } from "../locales/text";
import { pupil } from "../storage/pupil";
import { ErrorMessage } from "../ui/ErrorMessage";
import { PupilCat } from "../ui/PupilCat";

/** In the join form, for a pupil who is signed in. Devices are shared, so it asks who is here. */
export function KnownPupil({ own, failure }: { own: OwnView; failure: Failure | undefined }) {
  return (
    <fieldset class="who-are-you stack">
      <legend>{t("join.whoAreYou")}</legend>
      <ErrorMessage failure={failure} />
      <button type="submit" class="button large known-pupil">
        <PupilCat cat={own.cat} />
        <span class="one-line">{rich("join.iAm", { name: <bdi>{own.name}</bdi> })}</span>
      </button>
      <button type="button" class="button" onClick={pupil.signOut}>
        {t("join.someoneElse")}
      </button>
    </fieldset>
  );
}
