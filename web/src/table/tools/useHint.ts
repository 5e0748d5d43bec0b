import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Failure } from "../../api/failure";
import { unlessOver } from "../../api/outage";
import { isMyTurn, type SeatContext } from "../seatContext";

export type Hint = ReturnType<typeof useHint>;

interface Asked {
  turn: number;
  busy?: true;
  cells?: string[];
  failure?: Failure;
}

/** Asks for a hint, and has the table `show` it. Whatever comes of asking lasts only for that turn. */
export function useHint(context: SeatContext, show: (cells: string[]) => void) {
  const { table, me } = context;
  const asked = useSignal<Asked | undefined>(undefined);
  const latest = useRef({ turn: table.turn, show });
  latest.current = { turn: table.turn, show };
  const now = asked.value?.turn === table.turn ? asked.value : undefined;

  async function ask(): Promise<void> {
    const { turn } = table;
    if (!context.hint || (asked.value?.turn === turn && asked.value.busy)) {
      return;
    }
    asked.value = { turn, busy: true };
    const answer = now?.cells ?? (await context.hint().catch(Failure.from));
    if (latest.current.turn !== turn) {
      return;
    }
    if (answer instanceof Failure) {
      asked.value = { turn, failure: answer };
    } else {
      asked.value = { turn, cells: answer };
      latest.current.show(answer);
    }
  }

  /** Clears a failed hint's message, once the player has gone on without the hint. */
  function dropFailure(): void {
    if (asked.peek()?.failure) {
      asked.value = undefined;
    }
  }

  return {
    offered: context.hint !== undefined,
    mayAsk: isMyTurn(table, me),
    busy: now?.busy ?? false,
    failure: unlessOver(now?.failure),
    cells: now?.cells,
    ask,
    dropFailure,
  };
}
