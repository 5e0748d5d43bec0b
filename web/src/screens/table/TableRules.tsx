import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { RulesButton } from "../games/RulesButton";
import type { Play } from "./usePlay";

/** The rules hide the table, so they say when a clock is running, and close when the game is paused. */
export function TableRules({ table, play }: { table: TableView; play: Play }) {
  const notice = play.myTurn && table.deadline ? t("table.yourTurn") : undefined;
  return <RulesButton variant={table.variant} notice={notice} closed={play.cover !== undefined} />;
}
