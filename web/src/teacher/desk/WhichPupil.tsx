import { rich, t } from "../../locales/text";
import { ActionButton } from "../controls/ActionButton";
import { Field, InlineForm } from "../settings/InlineForm";
import type { DeskKnock, KnockAnswer, Register } from "../types";
import type { DeskProps } from "./props";

const GUEST = "guest";

type Props = DeskProps & { register: Register; knock: DeskKnock; answer(answer: KnockAnswer): Promise<void> };

/** Lets a child with no card into a class's lesson. Where their name fits one pupil who isn't here, that is one press. */
export function WhichPupil({ room, register, knock, answer }: Props) {
  const called = register.namesakes[knock.id] ?? [];
  const namesakes = register.pupils.filter(({ id }) => called.includes(id));
  const others = register.pupils.filter(({ id }) => !called.includes(id));
  const guests = room.players.filter(({ id }) => !register.pupils.some(({ player }) => player === id));
  const [plain] = namesakes.length === 1 ? namesakes.filter(({ player }) => !player || player === knock.suggested) : [];

  function letIn(chosen: string): Promise<void> {
    const isGuests = guests.some(({ id }) => id === chosen);
    const who = chosen === GUEST ? { guest: true } : isGuests ? { player: chosen } : { pupil: chosen };
    return answer({ knock: knock.id, let_in: true, ...who });
  }

  if (plain) {
    return (
      <ActionButton look="primary" act={() => letIn(plain.id)}>
        <span>{rich("desk.knock.letInAs", { name: <bdi>{plain.name}</bdi> })}</span>
      </ActionButton>
    );
  }
  const notHereFirst = [...others].sort((one, other) => Number(Boolean(one.player)) - Number(Boolean(other.player)));
  return (
    <InlineForm submit={t("desk.knock.letIn")} act={(typed) => letIn(typed("pupil"))}>
      <Field label={t("desk.knock.whichPupil")}>
        <select name="pupil" required>
          <option value="">{t("desk.choose")}</option>
          {[...namesakes, ...notHereFirst].map(({ id, name, player }) => (
            <option key={id} value={id} translate={false}>
              {player ? t("desk.knock.alreadyHere", { name }) : name}
            </option>
          ))}
          {(knock.wants === "seat" ? guests : []).map(({ id, name }) => (
            <option key={id} value={id} translate={false}>
              {t("desk.knock.alreadyHere", { name })}
            </option>
          ))}
          <option value={GUEST}>{t("desk.knock.guest")}</option>
        </select>
      </Field>
    </InlineForm>
  );
}
