import type { TableView } from "../../api/types";
import { RulesButton } from "../../games/rules/RulesButton";
import { t } from "../../locales/text";
import type { Play } from "../hand/usePlay";

/** The rules hide the table, so they say when a clock is running, and close when the game is paused. */
export function TableRules({ table, play }: { table: TableView; play: Play }) {
  const notice = play.myTurn && table.deadline ? t("table.yourTurn") : undefined;
  return <RulesButton variant={table.variant} notice={notice} closed={play.cover !== undefined} />;
}
