import { read } from "./request";
import type { components } from "./schema";
import { useFetched } from "./useFetched";

type SoloSwitch = components["schemas"]["SoloSwitch"];

let known: SoloSwitch | undefined;

/** What the district allows outside class. It is asked once, and is undefined until it answers. */
export function useSoloSettings(): SoloSwitch | undefined {
  useFetched(known ? null : "solo", async () => {
    known = await read("/api/solo");
    return known;
  });
  return known;
}

export function useSoloSwitch(): boolean | undefined {
  return useSoloSettings()?.switched_on;
}
