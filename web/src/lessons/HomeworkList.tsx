import "./lessons.css";
import { taskName } from "../learn/words";
import { t } from "../locales/text";
import { type Plan, wordsOf } from "./plans";

/** A lesson's homework, with where to find it, and a way to do it without a device. */
export function HomeworkList({ plan, address }: { plan: Plan; address: string }) {
  return (
    <>
      {plan.homework.map((id) => (
        <strong key={id}>{taskName(id)}</strong>
      ))}
      <p>
        {t("plans.online")}{" "}
        <bdi class="plan-address" dir="ltr" translate={false}>
          {address}/learn
        </bdi>
      </p>
      <p>
        {t("plans.onPaper")} {wordsOf(plan, "homework")}
      </p>
    </>
  );
}
