import { useState } from "preact/hooks";
import { readCode } from "../api/codes";
import { t } from "../locales/text";
import { seats } from "../storage/seats";
import { typeByPosition } from "../ui/codeKeys";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";
import { claimSeat, join } from "./entering";
import { KnownSeats, useKnownSeats } from "./KnownSeats";

const WAYS = {
  joining: { go: join, title: "join.title", name: "join.name", submit: "join.join", other: "join.wasPlaying" },
  claiming: { go: claimSeat, title: "claim.title", name: "claim.name", submit: "claim.ask", other: "claim.new" },
} as const;

export function JoinForm(props: { code: string }) {
  const [typedCode, setTypedCode] = useState(props.code || undefined);
  const [name, setName] = useState("");
  const [someoneElse, setSomeoneElse] = useState<"has the code" | "needs a code">();
  const [claiming, setClaiming] = useState(false);
  const way = claiming ? WAYS.claiming : WAYS.joining;
  const joining = useAction();
  // After Back from a room, fill in its code. Leave it empty for "someone else", who may be in another class.
  const shownCode = typedCode ?? (someoneElse ? "" : (seats.roomOfThisTab() ?? ""));
  const code = readCode(shownCode);
  const known = useKnownSeats(someoneElse || claiming ? "" : code);
  const asksWho = known?.length !== 0;

  function submit(event: Event) {
    event.preventDefault();
    if (!asksWho) {
      joining.run(() => way.go(code, name));
    }
  }

  return (
    <form class="join-form card stack" onSubmit={submit}>
      <h2 aria-live="polite">{t(way.title)}</h2>
      <label>
        {t("join.code")}
        <input
          class="code-field"
          dir="ltr"
          value={shownCode}
          onInput={(event) => setTypedCode(event.currentTarget.value)}
          onKeyDown={typeByPosition}
          ref={someoneElse === "needs a code" ? focusOnce : undefined}
          autocapitalize="characters"
          {...AS_TYPED}
        />
      </label>
      {asksWho ? (
        <KnownSeats known={known} onSomeoneElse={() => setSomeoneElse(typedCode ? "has the code" : "needs a code")} />
      ) : (
        <>
          <label>
            {t(way.name)}
            <input
              dir="auto"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
              ref={someoneElse === "has the code" ? focusOnce : undefined}
              autocapitalize="words"
              {...AS_TYPED}
            />
          </label>
          <ErrorMessage failure={joining.failure} />
          <button type="submit" class="button large go" aria-disabled={joining.busy}>
            {t(joining.busy ? "join.joining" : way.submit)}
          </button>
        </>
      )}
      <button type="button" class="other-way" onClick={() => setClaiming(!claiming)}>
        {t(way.other)}
      </button>
    </form>
  );
}

/** Turns off autocorrect, which would change a code or a name, and autofill, which would offer another child's. */
const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: false } as const;

function focusOnce(field: HTMLInputElement | null): void {
  field?.focus();
}
