/** Placing the piece in hand, on a board of any kind. */

import type { PreviewState } from "../../board/marks";
import { t } from "../../locales/text";
import { Icon } from "../../ui/Icon";
import { say } from "../commentary/liveRegion";
import { fits, type Play } from "./usePlay";

export function PlaceButton({ play }: { play: Play }) {
  return (
    <button
      type="button"
      class="button go"
      disabled={!play.mayPlace || !play.hand.spot.value || play.sending}
      onClick={play.place}
    >
      <Icon name="check" />
      {t("table.place")}
    </button>
  );
}

export function placeOnEnter(event: KeyboardEvent, play: Play): void {
  if ((event.key === "Enter" || event.key === " ") && play.hand.held.value) {
    event.preventDefault();
    if (event.repeat) {
      return;
    }
    if (play.mayPlace) {
      play.place();
    } else {
      say(t(play.myTurn ? "say.again" : "problem.not_your_turn"));
    }
  }
}

export function stateOf(play: Play): PreviewState {
  const verdict = fits(play);
  if (play.sending || verdict === undefined) {
    return "unsure";
  }
  return verdict ? "fits" : "misfit";
}
