import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/text";
import { seatOf } from "../../table/seatContext";
import { atTable } from "../endpoints";
import type { SoloContext } from "./soloContext";

const ASK_EVERY_MS = 2000;
const THOUGHT_IN_FULL = ["rated", "tour", "challenge"];

/** Says when the computer's move is queued. In these games a busy computer waits instead of thinking less. */
export function QueueNotice({ soloContext: { live, table } }: { soloContext: SoloContext }) {
  const [news, setNews] = useState<{ turn: number; waiting: string | null }>();
  const { id, turn } = table;
  const mayWait = THOUGHT_IN_FULL.includes(table.purpose) && seatOf(table, table.to_move)?.computer;

  useEffect(() => {
    async function ask() {
      const answer = await atTable.computer(live.pass, id).catch(() => undefined);
      setNews(answer && { turn, ...answer });
    }
    const timer = mayWait ? setInterval(ask, ASK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [live, id, turn, mayWait]);

  const why = mayWait && news?.turn === turn && news.waiting;
  return <div role="status">{why && <p class="note">{t("solo.queued", { why })}</p>}</div>;
}
