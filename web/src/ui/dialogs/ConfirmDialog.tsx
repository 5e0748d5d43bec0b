import "./dialog.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../../locales/text";
import { useFocusTrap } from "./useFocusTrap";

interface Confirmation {
  title: ComponentChildren;
  detail: string;
  yes: string;
}

type OpenConfirmation = Confirmation & { answer(agreed: boolean): void };

const asked = signal<OpenConfirmation | undefined>(undefined);

/** Asks before something that can't be undone. */
export function ask(question: Confirmation): Promise<boolean> {
  return new Promise((resolve) => {
    function answer(agreed: boolean) {
      asked.value = undefined;
      resolve(agreed);
    }
    asked.value = { ...question, answer };
  });
}

export function cancelConfirmation(): void {
  asked.value?.answer(false);
}

export function ConfirmDialog() {
  return asked.value ? <Dialog key={asked.value} {...asked.value} /> : null;
}

function Dialog({ title, detail, yes, answer }: OpenConfirmation) {
  const dialog = useFocusTrap(() => answer(false), { stopsKeys: true });
  return (
    <div class="veil">
      <div
        class="dialog card stack"
        role="alertdialog"
        aria-modal="true"
        aria-labelledby="question"
        aria-describedby="question-detail"
        ref={dialog}
      >
        <h2 id="question">{title}</h2>
        <p id="question-detail">{detail}</p>
        {/* Safari's Tab skips buttons unless they have a tabindex. */}
        <div class="row">
          <button type="button" class="button" tabIndex={0} data-initial-focus onClick={() => answer(false)}>
            {t("app.cancel")}
          </button>
          <button type="button" class="button danger" tabIndex={0} onClick={() => answer(true)}>
            {yes}
          </button>
        </div>
      </div>
    </div>
  );
}
