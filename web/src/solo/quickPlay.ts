/** How a tab finds its way into a Quick play, and back. */

import * as v from "valibot";
import type { Pass } from "../api/endpoints";
import { isQuickPlay, played } from "../storage/played";
import { inSessionStorage, PassSchema } from "../storage/storedValue";
import { goTo } from "../ui/page/navigation";
import { noteEntered } from "./visit";

/** Two tabs of one browser can be the host and the friend. */
const thisTab = inSessionStorage("quick", v.nullable(PassSchema), null);

export function enterQuickPlay({ code, token }: Pass, options?: { replace: boolean }): void {
  thisTab.write({ code, token });
  noteEntered(code);
  goTo(`/play/${code}`, options);
}

export function passTo(code: string): Pass | undefined {
  // Only Quick play's tokens are used here: a class game's may belong to another child.
  return [thisTab.read(), ...played.all().filter(isQuickPlay)].find((pass): pass is Pass => pass?.code === code);
}
