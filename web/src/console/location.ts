/** Where in the console we are. It is kept in the address's fragment, so that any view can be linked to. */

import { signal } from "@preact/signals";

type Field = "view" | "school" | "from" | "to" | "after" | "room" | "table" | "event" | "child" | "about" | "before";

/** It holds ids, and never a child's name: browsers keep addresses in their history. */
export type ConsoleLocation = Partial<Record<Field, string>>;

export const consoleLocation = signal(readLocation());

addEventListener("hashchange", () => {
  consoleLocation.value = readLocation();
});

export function linkTo(wanted: ConsoleLocation): string {
  return `#${new URLSearchParams(Object.entries(wanted).filter(([, value]) => value !== undefined))}`;
}

/** Updates the address in place, unless a link has just taken it to another view. */
export function noteEvent(table: string, event: number): void {
  if (readLocation().table === table) {
    history.replaceState(null, "", linkTo({ table, event: String(event) }));
  }
}

function readLocation(): ConsoleLocation {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}
