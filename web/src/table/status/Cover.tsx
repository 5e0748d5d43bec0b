import "./cover.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/text";
import { Cat } from "../../ui/Cat";
import type { CoverReason, SeatContext } from "../seatContext";
import { Clock } from "./Clock";

interface Props {
  reason: CoverReason;
  context: SeatContext;
  colour: string;
}

/** Takes the table's place while it is paused, or while the child is away. */
export function Cover({ reason, context: { table, me, saved }, colour }: Props) {
  const cover = useRef<HTMLElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    cover.current?.focus();
  }, [reason]);
  return (
    <section
      class="cover"
      ref={cover}
      tabIndex={-1}
      data-reason={reason}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-detail`}
    >
      <Cat colour={colour} mood={reason === "teacher" ? "awake" : "asleep"} />
      <h2 id={`${id}-title`}>{t(`cover.${reason}`)}</h2>
      <p id={`${id}-detail`}>{saved && reason === "teacher" ? <ComeBack {...saved} /> : t(`cover.${reason}.detail`)}</p>
      {reason === "away" && (
        // Any tap or key on the page brings the child back, so this needs no handler of its own.
        <button type="button" class="button go">
          {t("cover.back")}
        </button>
      )}
      {(reason !== "away" || !table.to_move) && <Clock table={table} me={me} />}
    </section>
  );
}

function ComeBack({ until, code }: { until: string; code: string }) {
  return (
    <>
      {t("paused.savedUntil", { until: Date.parse(until) })}{" "}
      <strong dir="ltr" translate={false}>
        {code}
      </strong>
    </>
  );
}
