import "./knocks.css";
import { useFetched } from "../../api/useFetched";
import { rich, t } from "../../locales/text";
import { ask } from "../../ui/dialogs/ConfirmDialog";
import { ActionButton } from "../controls/ActionButton";
import { rooms } from "../endpoints";
import { Field, InlineForm } from "../settings/InlineForm";
import type { DeskKnock, KnockAnswer, Register } from "../types";
import { Panel } from "./Panel";
import type { DeskProps } from "./props";
import { WhichPupil } from "./WhichPupil";

const AS_NEW = "new";
const A_CROWD = 5;
const MOST_ANSWERS_AT_ONCE = 60;

/** The devices that are waiting to be let in. */
export function Knocks(props: DeskProps) {
  const { lesson, room, desk } = props;
  const waiting = room.class_code && desk.knocks.length > 0 ? `${room.version} ${desk.knocks.length}` : null;
  const register = useFetched(waiting, () => rooms.register(lesson.live.pass));
  async function answer(...answers: KnockAnswer[]) {
    while (answers.length > 0) {
      const batch = answers.splice(0, MOST_ANSWERS_AT_ONCE);
      await lesson.sendToRoom((pass) => rooms.answer(pass, batch));
    }
  }
  const sure = desk.knocks.filter(({ wants, suggested }) => wants === "seat" && suggested);
  const approveAll = sure.length > 0 && (
    <ActionButton look="go" act={() => answer(...sure.map(letIn))}>
      {t("desk.knock.approveAll", { count: sure.length })}
    </ActionButton>
  );
  async function turnAllAway() {
    const answers = desk.knocks.map(({ id }) => ({ knock: id, let_in: false }));
    const question = { title: t("desk.knock.turnAllAway.question"), yes: t("desk.knock.turnAllAway") };
    if (await ask({ ...question, detail: t("desk.knock.turnAllAway.detail") })) {
      await answer(...answers);
    }
  }
  const forAll = (
    <div class="row">
      {approveAll}
      {desk.knocks.length >= A_CROWD && <ActionButton act={turnAllAway}>{t("desk.knock.turnAllAway")}</ActionButton>}
    </div>
  );
  return (
    <>
      <p class="visually-hidden" role="status">
        {desk.knocks.length > 0 && t("desk.knocksWaiting", { count: desk.knocks.length })}
      </p>
      {desk.knocks.length > 0 && (
        <Panel title={t("desk.knock.title")} look="knocks" aside={forAll}>
          <ul class="stack">
            {desk.knocks.map((knock) => (
              <Knock key={knock.id} knock={knock} register={register} answer={answer} {...props} />
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

type KnockProps = DeskProps & { knock: DeskKnock; register?: Register; answer(answer: KnockAnswer): Promise<void> };

function Knock(props: KnockProps) {
  const { desk, knock, register, answer } = props;
  const inUse = desk.players.some(({ id, online }) => online && knock.namesakes.includes(id));

  async function agree() {
    const title = t("desk.knock.teacher.question", { number: String(knock.number) });
    const question = { title, detail: t("desk.knock.teacher.detail"), yes: t("desk.knock.teacher.yes") };
    if (knock.wants !== "teacher" || (await ask(question))) {
      await answer(letIn(knock));
    }
  }

  return (
    <li class="desk-knock row">
      <strong class="desk-knock-number">{knock.number}</strong>
      <p>
        {rich(`desk.knock.${knock.wants}`, { name: <bdi>{knock.name}</bdi> })}
        {knock.flagged && <small>{t("desk.badge.flagged")}</small>}
        {inUse && <small>{t("desk.knock.inUse")}</small>}
      </p>
      {register && knock.wants !== "teacher" ? (
        <WhichPupil {...props} register={register} />
      ) : knock.wants === "seat" && !knock.suggested ? (
        <WhoseSeat {...props} />
      ) : (
        <ActionButton look="primary" act={agree}>
          {t("desk.knock.letIn")}
        </ActionButton>
      )}
      <ActionButton act={() => answer({ knock: knock.id, let_in: false })}>{t("desk.knock.turnAway")}</ActionButton>
    </li>
  );
}

function WhoseSeat({ room, nameOf, knock, answer }: KnockProps) {
  const ids = [...new Set([...knock.namesakes, ...room.players.map(({ id }) => id)])];
  const give = (player: string) => answer({ knock: knock.id, let_in: true, player: player === AS_NEW ? null : player });
  return (
    <InlineForm submit={t("desk.knock.letIn")} act={(typed) => give(typed("player"))}>
      <Field label={t("desk.knock.whose")}>
        <select name="player" required>
          <option value="">{t("desk.choose")}</option>
          {ids.map((id) => {
            const table = room.tables.find(({ players }) => players.includes(id));
            return (
              <option key={id} value={id} translate={false}>
                {table ? t("desk.knock.seatAt", { name: nameOf(id), number: table.number }) : nameOf(id)}
              </option>
            );
          })}
          <option value={AS_NEW}>{t("desk.knock.asNew")}</option>
        </select>
      </Field>
    </InlineForm>
  );
}

function letIn({ id, suggested }: DeskKnock): KnockAnswer {
  return { knock: id, let_in: true, player: suggested };
}
