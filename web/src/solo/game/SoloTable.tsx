import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { member } from "../../api/endpoints";
import type { TableView } from "../../api/types";
import { t } from "../../locales/text";
import { hintAt, placementsAt, playAt } from "../../table/liveTable";
import { PlayTable } from "../../table/PlayTable";
import { type Starred, seatOf, seatPlaying } from "../../table/seatContext";
import { headline } from "../../table/status/headline";
import { UndoButton, undoAt } from "../../table/tools/UndoButton";
import { usePresence } from "../../table/usePresence";
import { ask, cancelConfirmation } from "../../ui/dialogs/ConfirmDialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useFocusOnArrival } from "../../ui/page/focus";
import { Announcement } from "../../ui/page/Page";
import { useTitle } from "../../ui/page/useTitle";
import { useAction } from "../../ui/useAction";
import { atTable } from "../endpoints";
import { QueueNotice } from "./QueueNotice";
import { isShared, playerInControl, type SoloContext } from "./soloContext";
import { ToolButton } from "./ToolButton";

interface Props {
  soloContext: SoloContext;
  hints?: boolean;
  canResign?: boolean;
  resignWarning?: string;
  starred?: Starred;
  /** More buttons. */
  children: ComponentChildren;
}

/** The play table, with whatever help the game allows. */
export function SoloTable({ soloContext, hints = true, canResign = true, resignWarning, starred, children }: Props) {
  const { live, table, nameOf } = soloContext;
  const placements = placementsAt(live, table);
  const me = playerInControl(soloContext, placements?.colour);
  const sharing = isShared(soloContext);
  const { failure, run } = useAction();
  const change = (work: () => Promise<TableView>) => run(async () => live.takeTable(await work()));
  const pause = (paused: boolean) => change(() => member.pause(live.pass, table.id, paused));
  usePresence(live, table, me);
  useTitle(headline(table, nameOf, sharing || table.paused_because === "teacher" ? undefined : me));
  useEffect(() => cancelConfirmation, []);
  usePauseOnLeaving(soloContext);

  async function resign() {
    const title = t("solo.resign.question", { sharing: String(sharing), name: nameOf(me) });
    const detail = resignWarning && !haveMoved(soloContext) ? t("solo.resign.unplayed") : resignWarning;
    if (await ask({ title, detail: detail ?? t("solo.resign.detail"), yes: t("solo.resign") })) {
      await change(() => atTable.resign(live.pass, table.id, me));
    }
  }

  const over = table.status === "finished";
  const tools = (
    <>
      {table.allows_help && (
        <UndoButton disabled={over || !haveMoved(soloContext)} onClick={() => run(() => undoAt(live, table))} />
      )}
      {table.allows_help && isTimed(table) && <ToolButton tool="pause" disabled={over} onClick={() => pause(true)} />}
      {canResign && <ToolButton tool="resign" disabled={over || seatOf(table, me)?.resigned} onClick={resign} />}
      {children}
    </>
  );
  const hint = hints && table.allows_help ? hintAt(live, table) : undefined;
  const context = { table, me, placements, nameOf, sharing, hint, tools, starred, play: playAt(live, table) };
  return (
    <>
      <div class="solo-notices">
        <QueueNotice soloContext={soloContext} />
        {failure?.code !== "stale_turn" && <ErrorMessage failure={failure} />}
      </div>
      {table.paused_because === "teacher" ? (
        <Paused resume={() => pause(false)} />
      ) : (
        <PlayTable context={context} whenOver={t("table.over")} />
      )}
    </>
  );
}

/** Pauses a timed game when the player leaves its screen, so that they lose no turns. */
function usePauseOnLeaving({ live, table: { id } }: SoloContext): void {
  useEffect(
    () => () => {
      const table = live.tables.peek()[id];
      if (table?.allows_help && isTimed(table) && table.status === "playing") {
        member.pause(live.pass, id, true).catch(() => {});
      }
    },
    [live, id],
  );
}

function isTimed(table: TableView): boolean {
  return Boolean(table.turn_seconds || table.clock);
}

function Paused({ resume }: { resume(): void }) {
  useFocusOnArrival();
  return (
    <Announcement title={t("cover.empty")}>
      <button type="button" class="button large go" onClick={resume}>
        <Icon name="play" />
        {t("solo.resume")}
      </button>
    </Announcement>
  );
}

function haveMoved({ table, ours }: SoloContext): boolean {
  return table.moves.slice(table.setup_moves).some(({ colour }) => {
    const seat = seatPlaying(table, colour);
    return !seat || (ours.includes(seat.player_id) && !seat.resigned);
  });
}
