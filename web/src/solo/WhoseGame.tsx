import "./whose.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../locales/text";
import { played } from "../storage/played";
import { useFocusOnChange } from "../ui/page/focus";
import { goTo } from "../ui/page/navigation";
import { Announcement, Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { isOwnGame, noteEntered, useVisit } from "./visit";

/** The two answers look alike, so that neither is pressed out of habit. */
export function WhoseAnswers({ onAnswer }: { onAnswer(mine: boolean): void }) {
  return (
    <div class="whose-answers">
      <button type="button" class="button" onClick={() => onAnswer(true)}>
        {t("whose.mine")}
      </button>
      <button type="button" class="button" onClick={() => onAnswer(false)}>
        {t("whose.someoneElse")}
      </button>
    </div>
  );
}

/** A game's address stays in the browser's history, where the next child can find it. */
export function IfOwnGame({ code, back, children }: { code: string; back: string; children: ComponentChildren }) {
  const visit = useVisit();
  const game = played.all().find((each) => each.code === code);
  const [own, setOwn] = useState(!game || isOwnGame(visit, code));
  useTitle(own ? undefined : t("whose.games", { count: 1 }));
  useFocusOnChange(String(own));
  useLayoutEffect(() => {
    if (own) {
      noteEntered(code);
    }
  }, [own]);
  if (own) {
    return <>{children}</>;
  }
  return (
    <Page>
      <Announcement title={t("whose.games", { count: 1 })} mood="awake">
        {game && <p>{t("whose.lastPlayed", { at: game.at })}</p>}
        <WhoseAnswers onAnswer={(mine) => (mine ? setOwn(true) : goTo(back, { replace: true }))} />
      </Announcement>
    </Page>
  );
}
