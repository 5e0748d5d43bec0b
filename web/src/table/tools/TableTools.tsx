import "./tableTools.css";
import { t } from "../../locales/text";
import type { SeatContext } from "../seatContext";
import { TableIcon } from "../TableIcon";
import type { Hint } from "./useHint";

/** The Hint button and the game's own buttons. A class table has neither. */
export function TableTools({ context, hint }: { context: SeatContext; hint: Hint }) {
  return hint.offered || context.tools ? (
    <div class="table-tools">
      <HintButton hint={hint} />
      {context.tools}
    </div>
  ) : null;
}

/** A table renders this twice. CSS shows the copy beside the advice only where the tools are off screen. */
export function HintButton({ hint }: { hint: Hint }) {
  if (!hint.offered) {
    return null;
  }
  return (
    <button type="button" class="button sunny hint" disabled={!hint.mayAsk} aria-busy={hint.busy} onClick={hint.ask}>
      <TableIcon name="hint" />
      {t("hint.button")}
    </button>
  );
}
