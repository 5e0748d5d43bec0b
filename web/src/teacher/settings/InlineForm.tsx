import "./fields.css";
import type { ComponentChildren } from "preact";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/useAction";

interface Props {
  submit: string;
  /** Called on submit. `typed` returns the text of a named field. */
  act(typed: (field: string) => string): Promise<unknown>;
  children: ComponentChildren;
}

/** A row of fields and its button. The fields keep their own text, so a live update never disturbs typing. */
export function InlineForm({ submit, act, children }: Props) {
  const action = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        action.run(() => act((field) => String(fields.get(field) ?? "")));
      }}
    >
      <div class="lesson-form row">
        {children}
        <button type="submit" class="button primary" aria-disabled={action.busy}>
          {submit}
        </button>
      </div>
      <ErrorMessage failure={action.failure} />
    </form>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="lesson-field">
      <span>{label}</span>
      {children}
    </label>
  );
}
