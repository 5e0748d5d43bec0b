import type { ComponentChildren } from "preact";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/useAction";

interface Props {
  act(): Promise<unknown>;
  look?: string;
  children: ComponentChildren;
}

/** A button that acts once on a double click, and says beside itself why it didn't work. */
export function Act({ act, look = "", children }: Props) {
  const { busy, failure, run } = useAction();
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-disabled={busy}
        onClick={(event) => event.detail < 2 && run(act)}
      >
        {children}
      </button>
      <ErrorMessage failure={failure} />
    </>
  );
}
