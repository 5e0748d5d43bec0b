import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/text";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useAction } from "../ui/useAction";

export function CodeForm({ onCode }: { onCode(typed: string): Promise<void> }) {
  const { busy, failure, run } = useAction();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event: Event) {
    event.preventDefault();
    run(() => onCode(field.current?.value ?? ""));
  }
  return (
    <form class="code-form stack" onSubmit={submit}>
      <label for={id}>{t("profile.typeCode")}</label>
      <div class="row">
        <input id={id} ref={field} dir="ltr" inputMode="numeric" autocomplete="off" maxLength={60} required />
        <button type="submit" class="button go" aria-busy={busy}>
          {t("profile.recover")}
        </button>
      </div>
      <ErrorMessage failure={failure} />
    </form>
  );
}
