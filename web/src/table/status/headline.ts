import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import type { NameOf } from "../../room/names";
import { coverOver, isMyTurn } from "../seatContext";

/** How things stand at a table, in a few words: for its banner, and for the tab's title. */
export function headline(table: TableView, nameOf: NameOf, me?: string): string {
  const cover = me && coverOver(table, me);
  if (cover) {
    return t(`cover.${cover}`);
  }
  if (table.status !== "playing") {
    return t(table.status === "paused" ? "cover.empty" : "table.over");
  }
  if (!table.to_move) {
    return t("play.waiting");
  }
  if (table.to_move === me) {
    return isMyTurn(table, me) ? t("table.yourTurn") : t("table.theirTurn", { name: t("name.computer") });
  }
  return t("table.theirTurn", { name: nameOf(table.to_move) });
}

/** Empty for a game that was simply played to its end. */
export function whyItEnded({ ended_because: because }: TableView): string {
  return because && because !== "played_out" ? t(`ended.${because}`) : "";
}
