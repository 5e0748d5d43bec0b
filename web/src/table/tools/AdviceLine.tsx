import { explain, t, wordFor } from "../../locales/text";
import { coloursOf, isMyTurn, isStuck, type SeatContext, seatOf } from "../seatContext";
import { whyItEnded } from "../status/headline";
import type { Hint } from "./useHint";

export interface AdviceText {
  tone: "tip" | "news" | "trouble";
  text: string;
}

/** The one thing that the player most needs to know now. */
export function AdviceLine({ tone, text }: AdviceText) {
  return (
    <p class={tone === "trouble" ? "advice note trouble" : "advice note"} data-tone={tone} role="status">
      {text}
    </p>
  );
}

export const news = (text: string): AdviceText => ({ tone: "news", text });

/** `inPlace` says that the hinted move is the one in hand. */
export function hintNews(hint: Hint, inPlace: boolean): AdviceText | undefined {
  if (hint.failure) {
    return { tone: "trouble", text: explain(hint.failure) };
  }
  if (hint.busy) {
    return news(t("hint.busy"));
  }
  return inPlace ? news(t("hint.shown")) : undefined;
}

/** Why the player can't play, when it is because of the table. */
export function tableNews({ table, me }: SeatContext, whenOver: string): AdviceText | undefined {
  if (table.status === "finished") {
    return news(`${whyItEnded(table)} ${whenOver}`.trim());
  }
  if (seatOf(table, me)?.stand_in) {
    return news(t("play.standIn"));
  }
  return table.to_move ? undefined : news(t("play.waitingDetail"));
}

/** What has become of the player's own colours. */
export function seatNews({ table, me }: SeatContext, colourName: (colour: number) => string): AdviceText | undefined {
  const seat = seatOf(table, me);
  const colours = coloursOf(table, seat);
  const myTurn = isMyTurn(table, me);
  const missed = colours.find((colour) => colour.missed && !colour.stuck)?.missed;
  const stuck = colours.find((colour) => colour.stuck);
  if (seat?.resigned) {
    return news(t("advice.resigned"));
  }
  if (seat?.out_of_time) {
    return news(t("advice.outOfTime"));
  }
  if (missed) {
    return news(t("advice.missed", { because: missed, again: String(myTurn) }));
  }
  // A player whose own colour is done may still have the shared one to move.
  if (myTurn) {
    return undefined;
  }
  if (colours.every((colour) => colour.pieces_left.length === 0)) {
    return news(t("advice.allPlaced", { bonus: colours.reduce((sum, { bonus }) => sum + bonus, 0) }));
  }
  if (isStuck(table, seat)) {
    return news(t("advice.stuck"));
  }
  return stuck && news(t("advice.colourStuck", { colour: wordFor("colour", colourName(stuck.colour)) }));
}
