import { useState } from "preact/hooks";
import { t } from "../../locales/text";
import { Choice } from "../../ui/Choice";
import { ActionButton } from "../controls/ActionButton";
import { askToRemove } from "../controls/RemoveButton";
import { Sheet } from "../controls/Sheet";
import { rooms, tables } from "../endpoints";
import { Field, InlineForm } from "../settings/InlineForm";
import type { DeskPlayer, PlayerChange } from "../types";
import { Badges } from "./PlayerRow";
import type { DeskProps } from "./props";

const ALLOWANCES: DeskPlayer["allowance"][] = ["usual", "extra", "double", "no_timer"];

/** Everything that the teacher can do for one child. */
export function ChildSheet({ lesson, room, nameOf, child }: DeskProps & { child: DeskPlayer }) {
  const { id } = child;
  const [allowance, setAllowance] = useState(child.allowance);
  const change = (what: PlayerChange) => lesson.sendToRoom((pass) => rooms.changePlayer(pass, id, what));
  const table = lesson
    .tablesOf(room)
    .find(({ status, seats }) => status !== "finished" && seats.some(({ player_id }) => player_id === id));
  const standIn = table?.seats.some((seat) => seat.player_id === id && seat.stand_in);

  async function allow(chosen: DeskPlayer["allowance"]) {
    setAllowance(chosen);
    await change({ allowance: chosen });
    if (lesson.failure.value) {
      setAllowance(child.allowance);
    }
  }

  return (
    <Sheet lesson={lesson} title={<bdi>{nameOf(id)}</bdi>}>
      <Badges child={child} standIn={standIn} />
      {child.flagged && (
        <div class="note stack">
          <p>{t("desk.child.flagged")}</p>
          <ActionButton act={() => change({ name_seen: true })}>{t("desk.child.showName")}</ActionButton>
        </div>
      )}
      <InlineForm submit={t("desk.child.rename")} act={(typed) => change({ name: typed("name") })}>
        <Field label={t("desk.child.newName")}>
          <input name="name" dir="auto" required autocomplete="off" />
        </Field>
      </InlineForm>
      <div class="stack">
        <Choice
          label={t("desk.child.time")}
          options={ALLOWANCES}
          value={allowance}
          nameOf={(option) => t(`desk.badge.${option}`)}
          onChoose={allow}
        />
        <p class="quiet">{t("desk.child.timeHow")}</p>
      </div>
      {table && !child.removed && (
        <ActionButton act={() => lesson.sendToTable((pass) => tables.handOver(pass, table.id, id, !standIn))}>
          {t(standIn ? "desk.child.giveBack" : "desk.child.toComputer")}
        </ActionButton>
      )}
      <ActionButton
        look={child.removed ? "go" : "danger"}
        act={() => (child.removed ? change({ removed: false }) : askToRemove(lesson, id, nameOf(id)))}
      >
        {t(child.removed ? "desk.child.letBack" : "desk.child.remove")}
      </ActionButton>
    </Sheet>
  );
}
