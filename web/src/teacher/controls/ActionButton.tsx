import type { ComponentChildren } from "preact";
import { useAction } from "../../ui/useAction";

interface Props {
  act(): Promise<unknown>;
  look?: string;
  /** Ignores presses, like `disabled`, but keeps the keyboard's focus. */
  resting?: boolean;
  children: ComponentChildren;
}

/** Acts once on a double click, even if the first half has turned Pause into Resume. */
export function ActionButton({ act, look = "", resting, children }: Props) {
  const action = useAction();
  const ready = !resting && !action.busy;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={!ready}
      onClick={(event) => ready && event.detail < 2 && action.run(act)}
    >
      {children}
    </button>
  );
}
