/** Starting a rated game or a match of the Tour. Only the server knows whether that would lose another. */

import { signal } from "@preact/signals";
import { Failure } from "../api/failure";
import type { OpenedGame } from "../solo/endpoints";
import { ask } from "../ui/dialogs/ConfirmDialog";
import { goTo } from "../ui/page/navigation";
import type { UnfinishedGame } from "./endpoints";
import { profileView, withProfile } from "./profile";

/** The table of the game that was last started or continued in this tab. */
export const chosenTable = signal<string | undefined>(undefined);

interface StartOptions {
  purpose: UnfinishedGame["purpose"];
  page: string;
  send(token: string, giveUp?: string): Promise<OpenedGame>;
  question(underWay: UnfinishedGame): Parameters<typeof ask>[0];
}

export async function startGame(start: StartOptions, giveUp?: string): Promise<void> {
  const answer = await withProfile((token) => start.send(token, giveUp)).catch(Failure.from);
  if (!(answer instanceof Failure)) {
    chosenTable.value = answer.table_id;
    goTo(start.page, { replace: location.pathname === start.page });
    return;
  }
  const underWay = gameInTheWay(answer, start.purpose);
  if (!underWay) {
    throw answer;
  }
  if (await ask(start.question(underWay))) {
    await startGame(start, underWay.game.table_id);
  }
}

/** The game that a `game_under_way` refusal is about. */
export function gameInTheWay(
  failure: Failure | undefined,
  purpose: StartOptions["purpose"],
): UnfinishedGame | undefined {
  return profileView.value?.playing.find((game) => failure?.code === "game_under_way" && game.purpose === purpose);
}
