import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  look?: string;
  /** For links to the panel. */
  anchor?: string;
  /** Shown beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, look = "", anchor, aside, children }: Props) {
  const id = useId();
  return (
    <section id={anchor} class={`desk-panel card stack ${look}`} aria-labelledby={id}>
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
