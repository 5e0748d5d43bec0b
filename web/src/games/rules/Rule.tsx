import type { ComponentChildren, VNode } from "preact";

/** Lays out a game's rules. */
export type Arrange = (rules: VNode[]) => ComponentChildren;

/** One card of an <ol class="rules">. Its child is the picture. */
export function Rule({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <li class="rule card stack">
      <div class="rule-picture">{children}</div>
      <h3>{title}</h3>
      <p>{text}</p>
    </li>
  );
}
