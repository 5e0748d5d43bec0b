import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Podium } from "../api/types";
import { t } from "../locales/text";
import { inLocalStorage } from "../storage/storedValue";

const stored = inLocalStorage("printedScores", v.boolean(), false);

/** Whether this browser shows scores as the printed rules count them. The places are the same either way. */
export const asPrinted = signal(stored.read());

export function PrintedSwitch({ podiums }: { podiums: readonly Podium[] }) {
  if (podiums.every(({ places }) => places.every((place) => place.printed_points === place.points))) {
    return null;
  }
  function choose(printed: boolean) {
    asPrinted.value = printed;
    stored.write(printed);
  }
  return (
    <label class="printed-switch">
      <input type="checkbox" checked={asPrinted.value} onChange={(event) => choose(event.currentTarget.checked)} />
      {t("podium.printed")}
    </label>
  );
}
