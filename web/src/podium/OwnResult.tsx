import "./results.css";
import type { ComponentChildren } from "preact";
import type { Podium, TableView } from "../api/types";
import { Board } from "../board/Board";
import { useGeometry } from "../board/geometry/useGeometry";
import { t } from "../locales/text";
import type { NameOf } from "../room/names";
import { Confetti } from "./Confetti";
import { PodiumSteps } from "./PodiumSteps";
import { PrintedSwitch } from "./PrintedSwitch";
import { verdictFor } from "./words";

interface Props {
  podium: Podium;
  table: TableView | undefined;
  me: string;
  nameOf: NameOf;
  /** Replaces "You won!". */
  verdict?: ComponentChildren;
  remark?: string;
  confetti?: boolean;
  children?: ComponentChildren;
}

/** A player's own podium, beside the board as it ended. */
export function OwnResult({ podium, table, me, nameOf, verdict, remark, confetti = true, children }: Props) {
  return (
    <section class="own-result">
      {confetti && podium.places.length > 0 && <Confetti />}
      <div class="podium-card card">
        <h2 aria-live="polite">{verdict ?? verdictFor(podium, me)}</h2>
        {remark && <p>{remark}</p>}
        <PodiumSteps podium={podium} nameOf={nameOf} />
        <PrintedSwitch podiums={[podium]} />
      </div>
      <div class="own-board stack">
        {table && <FinalBoard table={table} />}
        {children}
      </div>
    </section>
  );
}

export function FinalBoard({ table, children }: Pick<Props, "children"> & { table: TableView }) {
  const geometry = useGeometry(table.variant);
  return (
    <div class="final-board">
      {geometry && (
        <Board geometry={geometry} moves={table.moves} label={t("table.board", { count: table.moves.length })}>
          {children}
        </Board>
      )}
    </div>
  );
}
