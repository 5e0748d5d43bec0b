import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { DataTable, Time } from "../parts";

interface Props {
  steps: Schemas["ReplayStep"][];
  current: number;
  onChoose(index: number): void;
}

const ORDINARY = ["turn_started", "piece_placed"];

export function EventList({ steps, current, onChoose }: Props) {
  const [onlyUnusual, setOnlyUnusual] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const shown = [...steps.entries()].filter(([, step]) => !onlyUnusual || !ORDINARY.includes(step.type));
  // The list is one tab stop, not hundreds: the event that is showing, or the nearest one that is listed.
  const [tabStop] = shown.find(([index]) => index >= current) ?? shown[shown.length - 1] ?? [];

  useLayoutEffect(() => keepInView(list.current), [current, onlyUnusual]);

  return (
    <>
      <label class="replay-controls">
        <input type="checkbox" checked={onlyUnusual} onChange={() => setOnlyUnusual(!onlyUnusual)} />
        Leave out ordinary turns and moves
      </label>
      <div class="replay-list" ref={list}>
        <DataTable label="Events" columns={["Event", "When", "Who", "What"]}>
          {shown.map(([index, step]) => (
            <tr key={index} aria-current={index === current} data-ordinary={ORDINARY.includes(step.type)}>
              <th scope="row">
                <button
                  type="button"
                  aria-label={`Show event ${index + 1}`}
                  tabIndex={index === tabStop ? 0 : -1}
                  onClick={() => onChoose(index)}
                >
                  {index + 1}
                </button>
              </th>
              <td>
                <Time at={step.at} as="second" />
              </td>
              <td>{step.who}</td>
              <td>{step.what}</td>
            </tr>
          ))}
        </DataTable>
      </div>
    </>
  );
}

/** Scrolls the list alone. scrollIntoView would move the page too, and pull the slider from under the pointer. */
function keepInView(list: HTMLElement | null): void {
  const row = list?.querySelector<HTMLElement>('[aria-current="true"]');
  if (!list || !row) {
    return;
  }
  const top = row.offsetTop - list.scrollTop;
  if (top < 0 || top + row.offsetHeight > list.clientHeight) {
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
  if (list.contains(document.activeElement)) {
    row.querySelector("button")?.focus({ preventScroll: true });
  }
}
