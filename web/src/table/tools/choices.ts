import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { inLocalStorage } from "../../storage/storedValue";

const AT_FIRST = { ownCornerNearest: false, blinking: true, sounds: false, letterKeys: true };

export type Choices = typeof AT_FIRST;

const stored = inLocalStorage("choices", v.record(v.string(), v.boolean()), {});

/** How the child at this browser likes their table. */
export const choices = signal<Choices>({ ...AT_FIRST, ...stored.read() });

export function choose(name: keyof Choices, on: boolean): void {
  choices.value = { ...choices.value, [name]: on };
  stored.write(choices.value);
}

// On the root, so that one switch stills every board on the page.
effect(() => {
  document.documentElement.dataset.blinking = String(choices.value.blinking);
});
