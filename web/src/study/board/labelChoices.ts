import { signal } from "@preact/signals";
import * as v from "valibot";
import { inLocalStorage } from "../../storage/storedValue";

const AT_FIRST = { numbers: false, coordinates: false };
const stored = inLocalStorage("studyLabels", v.object({ numbers: v.boolean(), coordinates: v.boolean() }), AT_FIRST);

/** What is written on the board. */
export const labelChoices = signal(stored.read());

export function toggleLabels(name: keyof typeof AT_FIRST): void {
  labelChoices.value = { ...labelChoices.value, [name]: !labelChoices.value[name] };
  stored.write(labelChoices.value);
}
