/** How a tab finds its way into a Quick play, and back. */

import type { Pass } from "../../api/routes";
import { played } from "../../memory/played";
import { tabSlot } from "../../memory/slot";
import { goTo } from "../../ui/navigation";

/** Two tabs of one browser can be the host and the friend. */
const thisTab = tabSlot<Pass | null>("quick", null);

export function enter({ code, token }: Pass, how?: "replaceState"): void {
  thisTab.write({ code, token });
  goTo(`/play/${code}`, how);
}

export function passTo(code: string): Pass | undefined {
  return [thisTab.read(), ...played.all()].find((pass): pass is Pass => pass?.code === code);
}
