import { useLayoutEffect, useMemo } from "preact/hooks";
import { player } from "../api/endpoints";
import type { LiveRoom } from "../api/live/liveRoom";
import type { TableView } from "../api/types";
import { Presence } from "./presence";

/** A screen reader can click without a pointer or a key. */
const SIGNS = ["pointerdown", "keydown", "click"];

/** Tells the server that a child who timed out is still here. Only a real tap or key press counts. */
export function usePresence(live: LiveRoom, table: TableView, me: string): void {
  const { signs, report } = useMemo(() => reporter(live, table, me), [live, table.id, me]);

  useLayoutEffect(() => {
    signs.see(table);
    report();
  }, [signs, report, table]);

  useLayoutEffect(() => {
    function notice() {
      signs.touch();
      report();
    }
    for (const sign of SIGNS) {
      addEventListener(sign, notice, true);
    }
    return () => {
      for (const sign of SIGNS) {
        removeEventListener(sign, notice, true);
      }
    };
  }, [signs, report]);
}

function reporter(live: LiveRoom, table: TableView, me: string) {
  const signs = new Presence(table, me);
  let sending = false;
  async function report() {
    if (signs.worthSending && !sending) {
      sending = true;
      // If this fails, the next tap or update tries again.
      await player.here(live.pass, table.id).then(
        (answer) => live.takeTable(answer),
        () => {},
      );
      sending = false;
    }
  }
  return { signs, report };
}
