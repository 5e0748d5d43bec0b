import { useState } from "preact/hooks";
import { rich, t } from "../../locales/text";
import { ActionButton } from "../controls/ActionButton";
import { rooms } from "../endpoints";
import { Field, InlineForm } from "../settings/InlineForm";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";

export function KeepApart({ lesson, room, desk, nameOf }: DeskProps) {
  const [first, setFirst] = useState("");
  const keep = (pair: readonly string[], apart: boolean) =>
    lesson.sendToRoom((pass) => rooms.keepApart(pass, pair, apart));
  const allBut = (skipped?: string) =>
    room.players
      .filter(({ id }) => id !== skipped)
      .map(({ id }) => (
        <option key={id} value={id} translate={false}>
          {nameOf(id)}
        </option>
      ));

  return (
    <Panel title={t("desk.apart.title")}>
      <p class="quiet">{t("desk.apart.how")}</p>
      <InlineForm submit={t("desk.apart.add")} act={(typed) => keep([typed("one"), typed("other")], true)}>
        <Field label={t("desk.apart.one")}>
          <select name="one" required onChange={(event) => setFirst(event.currentTarget.value)}>
            <option value="">{t("desk.choose")}</option>
            {allBut()}
          </select>
        </Field>
        <Field label={t("desk.apart.other")}>
          <select name="other" required>
            <option value="">{t("desk.choose")}</option>
            {allBut(first)}
          </select>
        </Field>
      </InlineForm>
      {desk.apart.map(({ players, together }) => (
        <div key={players.join()} class="desk-pair row spread">
          <p>
            {rich("desk.apart.pair", {
              one: <bdi>{nameOf(players[0])}</bdi>,
              other: <bdi>{nameOf(players[1])}</bdi>,
            })}
          </p>
          <ActionButton look="small" act={() => keep(players, false)}>
            {t("desk.apart.stop")}
          </ActionButton>
          {together && (
            <p class="note trouble" role="alert">
              {t("desk.apart.together")}
            </p>
          )}
        </div>
      ))}
    </Panel>
  );
}
