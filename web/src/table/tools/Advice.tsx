import { unlessOver } from "../../api/outage";
import { explain, t, wordFor } from "../../locales/text";
import { opensFreely, type Play, whyNowhere } from "../hand/usePlay";
import type { SeatContext } from "../seatContext";
import { AdviceLine, type AdviceText, hintNews, news, seatNews, tableNews } from "./AdviceLine";
import { choices } from "./choices";
import type { Hint } from "./useHint";

interface Props {
  context: SeatContext;
  play: Play;
  hint: Hint;
  whenOver: string;
  /** For a game with its own words for picking and placing a piece. */
  step?: string;
}

export function Advice({ context, play, hint, whenOver, step }: Props) {
  const { hand } = play;
  const refusal = unlessOver(play.refusal);
  const hinted = hand.spot.value?.cells.map((cell) => cell.name).join() === (hint.cells?.join() ?? "");
  const words: AdviceText = (refusal && {
    tone: "trouble",
    text: wordFor("problem", `${refusal.code}.${hand.geometry.variant.tile}`, explain(refusal)),
  }) ??
    tableNews(context, whenOver) ??
    hintNews(hint, hinted && !play.sending) ??
    handNews(context, play) ??
    seatNews(context, (colour) => hand.geometry.colourName(colour)) ?? { tone: "tip", text: tip(play, step) };
  return <AdviceLine {...words} />;
}

function handNews({ table }: SeatContext, play: Play): AdviceText | undefined {
  if (play.undone) {
    return news(t("play.undone", { purpose: table.purpose }));
  }
  const othersFit = Object.keys(play.placements?.handles ?? {}).length > 0;
  return play.hand.held.value && othersFit && play.places.length === 0 ? news(whyNowhere(play)) : undefined;
}

function tip(play: Play, step?: string): string {
  if (play.sending) {
    return t("advice.sending");
  }
  if (!play.myTurn) {
    return t("advice.waiting");
  }
  if (play.hand.held.value && play.hand.byKeyboard.value) {
    return t("keys.tip", { letters: String(choices.value.letterKeys) });
  }
  return step ?? nextStep(play);
}

function nextStep(play: Play): string {
  const { contact } = play.hand.geometry.variant;
  const held = play.hand.held.value;
  const first = String(play.piecesPlayed === 0);
  const touch = String(matchMedia("(pointer: coarse)").matches);
  if (held) {
    return t(held.piece.free ? "advice.placeFreely" : "advice.place", { first, touch });
  }
  if (opensFreely(play)) {
    return t("advice.pickFree", { first });
  }
  return t(play.piecesPlayed === 0 ? "advice.pickFirst" : "advice.pick", { contact });
}
