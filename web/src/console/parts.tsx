/** Small pieces that every view of the console uses. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Failure } from "../api/failure";

const DAY_AND_TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const TO_THE_SECOND = new Intl.DateTimeFormat("en", { timeStyle: "medium" });
const IN_FULL = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "long" });
const FORMATS = { day: DAY_AND_TIME, second: TO_THE_SECOND, full: IN_FULL };

export function Time({ at, as = "day" }: { at: string; as?: keyof typeof FORMATS }) {
  return <time dateTime={at}>{FORMATS[as].format(new Date(at))}</time>;
}

/** Takes the focus as its view opens, which tells a screen reader that the page has changed. */
export function Heading({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${children} · Kittycorner console`;
    heading.current?.focus();
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function FailureNotice({ failure }: { failure: Failure | undefined }) {
  return failure ? (
    <p class="note trouble" role="alert">
      {failure.code === "unavailable" ? "The server, or a service behind it, doesn't answer." : failure.message}
    </p>
  ) : null;
}

/** Shown while an answer is loading, or in its place if the request failed. */
export function Pending({ failure, again }: { failure?: Failure; again(): void }) {
  if (!failure) {
    return <p class="quiet">Loading…</p>;
  }
  return (
    <div class="row">
      <FailureNotice failure={failure} />
      {failure.retryable && <Button onClick={again}>Try again</Button>}
    </div>
  );
}

export function Button(props: { onClick(): void; danger?: boolean; children: ComponentChildren }) {
  return (
    <button type="button" class={props.danger ? "button small danger" : "button small"} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

export function Status({ is, tone }: { is: string; tone?: "good" | "bad" }) {
  return (
    <span class="status" data-tone={tone}>
      {is}
    </span>
  );
}

export function DataTable(props: { label: string; columns: string[]; children: ComponentChildren }) {
  return (
    <table aria-label={props.label}>
      <thead>
        <tr>
          {props.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}
