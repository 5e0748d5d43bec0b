import { signal } from "@preact/signals";
import { browserSlot } from "../../memory/slot";

const AT_FIRST = { numbers: false, coordinates: false };
const slot = browserSlot("studyLabels", AT_FIRST);

/** What is written on the board. */
export const labelChoices = signal(slot.read());

export function toggleLabels(name: keyof typeof AT_FIRST): void {
  labelChoices.value = { ...labelChoices.value, [name]: !labelChoices.value[name] };
  slot.write(labelChoices.value);
}
