import { useState } from "preact/hooks";
import { cardIn, checkedCode, isCard, readCode } from "../api/codes";
import { t } from "../locales/text";
import { enterAsPupil, land, showCard, usePupil } from "../room/byCard";
import { OwnDevice } from "../room/OwnDevice";
import { seats } from "../storage/seats";
import { typeByPosition } from "../ui/codeKeys";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";
import { claimSeat, join } from "./entering";
import { KnownPupil } from "./KnownPupil";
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
  const card = cardIn(shownCode);
  const [onOwnDevice, setOnOwnDevice] = useState(false);
  const { own } = usePupil();
  const asksWho = known?.length !== 0;

  /** To the room that was named, or else to wherever their class is. */
  function goAsPupil(room: string): Promise<void> {
    return room ? enterAsPupil(checkedCode(room)) : land();
  }

  async function goByCard(typed: string, room: string): Promise<void> {
    await showCard(cardIn(typed) ?? "", onOwnDevice);
    // Whoever comes back to this page mustn't find the card in it.
    setTypedCode(room);
    setName("");
    await goAsPupil(room);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (card) {
      joining.run(() => goByCard(card, props.code));
    } else if (own) {
      joining.run(() => goAsPupil(code));
    } else if (!asksWho) {
      // A card in the name's box would otherwise go up on the projector.
      joining.run(() => (isCard(name) ? goByCard(name, code) : way.go(code, name)));
    }
  }

  return (
    <form class="join-form card stack" onSubmit={submit}>
      <h2 aria-live="polite">{t(way.title)}</h2>
      <label>
        {t("join.codeOrCard")}
        <input
          class="code-field"
          data-long={shownCode.length > 8}
          dir="ltr"
          value={shownCode}
          onInput={(event) => setTypedCode(event.currentTarget.value)}
          onKeyDown={typeByPosition}
          ref={someoneElse === "needs a code" ? focusOnce : undefined}
          autocapitalize="characters"
          {...AS_TYPED}
        />
      </label>
      {card ? (
        <>
          <OwnDevice checked={onOwnDevice} onChange={setOnOwnDevice} />
          <ErrorMessage failure={joining.failure} />
          <button type="submit" class="button large go" aria-disabled={joining.busy}>
            {t(joining.busy ? "join.joining" : "join.join")}
          </button>
        </>
      ) : own ? (
        <KnownPupil own={own} failure={joining.failure} />
      ) : asksWho ? (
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
      {!card && !own && (
        <button type="button" class="other-way" onClick={() => setClaiming(!claiming)}>
          {t(way.other)}
        </button>
      )}
    </form>
  );
}

/** Turns off autocorrect, which would change a code or a name, and autofill, which would offer another child's. */
const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: false } as const;

function focusOnce(field: HTMLInputElement | null): void {
  field?.focus();
}
