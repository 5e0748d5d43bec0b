import "./child.css";
import type { ComponentChildren } from "preact";
import { RemoveButton } from "../controls/RemoveButton";
import type { Lesson } from "../lesson";

interface Props {
  lesson: Lesson;
  playerId: string;
  name: string;
  colour?: string;
  /** Shown before the name. */
  children?: ComponentChildren;
}

/** A name in one of the teacher's lists, with the way to remove it. */
export function Child({ lesson, playerId, name, colour = "grey", children }: Props) {
  return (
    <li class="child" data-colour={colour}>
      {children}
      <bdi class="one-line" title={name}>
        {name}
      </bdi>
      <RemoveButton lesson={lesson} playerId={playerId} name={name} />
    </li>
  );
}
