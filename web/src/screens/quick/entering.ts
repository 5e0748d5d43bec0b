/** How a tab finds its way into a Quick play, and back. */

import type { Pass } from "../../api/routes";
import { isQuickPlay, played } from "../../memory/played";
import { tabSlot } from "../../memory/slot";
import { A_PASS } from "../../memory/stored";
import { goTo } from "../../ui/navigation";
import { noteEntered } from "../solo/visit";

/** Two tabs of one browser can be the host and the friend. */
const thisTab = tabSlot<Pass | null>("quick", null, A_PASS);

export function enter({ code, token }: Pass, how?: "replaceState"): void {
  thisTab.write({ code, token });
  noteEntered(code);
  goTo(`/play/${code}`, how);
}

export function passTo(code: string): Pass | undefined {
  // Any other game's token may be another child's.
  return [thisTab.read(), ...played.all().filter(isQuickPlay)].find((pass): pass is Pass => pass?.code === code);
}
