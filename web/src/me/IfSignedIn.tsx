import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { cardIn } from "../api/codes";
import type { OwnView } from "../api/types";
import { t } from "../locales/text";
import { showCard, usePupil } from "../room/byCard";
import { OwnDevice } from "../room/OwnDevice";
import { typeByPosition } from "../ui/codeKeys";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useFocusOnChange } from "../ui/page/focus";
import { Announcement, Loading, Page } from "../ui/page/Page";
import { useAction } from "../ui/useAction";

/** Asks for a card where it is, so that a link to homework still leads there. Each pupil gets the page afresh. */
export function IfSignedIn({ title, children }: { title: string; children(own: OwnView): ComponentChildren }) {
  const { own, loading } = usePupil();
  useFocusOnChange(own?.id ?? "");
  return (
    <Page>
      {own ? (
        <Fragment key={own.id}>{children(own)}</Fragment>
      ) : loading ? (
        <Loading />
      ) : (
        <Announcement title={title} mood="awake">
          <CardForm />
        </Announcement>
      )}
    </Page>
  );
}

function CardForm() {
  const [typed, setTyped] = useState("");
  const [onOwnDevice, setOnOwnDevice] = useState(false);
  const { busy, failure, run } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    run(() => showCard(cardIn(typed) ?? typed, onOwnDevice));
  }
  return (
    <form class="card-form stack" onSubmit={submit}>
      <label class="card-form-code stack">
        {t("me.typeCard")}
        <input
          dir="ltr"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={typeByPosition}
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          required
        />
      </label>
      <OwnDevice checked={onOwnDevice} onChange={setOnOwnDevice} />
      <ErrorMessage failure={failure} />
      <button type="submit" class="button large go" aria-disabled={busy}>
        {t("me.signIn")}
      </button>
    </form>
  );
}
