import "./lessons.css";
import { useSoloSwitch } from "../api/soloSwitch";
import { challengeName, usePath } from "../games/challenges/path";
import { taskName } from "../learn/words";
import { listed, t } from "../locales/text";
import { type Plan, wordsOf } from "./plans";

interface Props {
  plan: Plan;
  address: string;
  /** For a class, whose pupils find all of it on their own pages. */
  isSet?: boolean;
}

/** A lesson's homework, with where to find it, and a way to do it without a device. */
export function HomeworkList({ plan, address, isSet }: Props) {
  const solo = useSoloSwitch();
  return (
    <>
      {plan.homework.map((id) => (
        <strong key={id}>{taskName(id)}</strong>
      ))}
      <p>
        {t(isSet ? "plans.onTheirPage" : "plans.online")}{" "}
        <bdi class="plan-address" dir="ltr" translate={false}>
          {`${address}/${isSet ? "me" : "learn"}`}
        </bdi>
      </p>
      {solo && !isSet && <Challenges plan={plan} address={address} />}
      <p>
        {t("plans.onPaper")} {wordsOf(plan, "homework")}
      </p>
    </>
  );
}

function Challenges({ plan, address }: { plan: Plan; address: string }) {
  const steps = usePath()?.filter(({ id }) => plan.challenges.includes(id));
  return steps ? (
    <p>
      {t("plans.challenges", { names: listed(steps.map(challengeName)) })}{" "}
      <bdi class="plan-address" dir="ltr" translate={false}>
        {address}/challenges
      </bdi>
    </p>
  ) : null;
}
