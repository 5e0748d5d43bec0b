import "./lessons.css";
import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { read } from "../api/request";
import { useFetched } from "../api/useFetched";
import { FlatBoard, Layer } from "../board/FlatBoard";
import { useGeometry } from "../board/geometry/useGeometry";
import { StartMarks } from "../board/marks";
import { ActivityPicture } from "../learn/activities/ActivityPicture";
import { useActivities } from "../learn/endpoints";
import { taskName } from "../learn/words";
import { t, wordFor } from "../locales/text";
import { Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import { HomeworkList } from "./HomeworkList";
import { headingOf, PLANS, type Plan, type Step, stepName, wordsOf } from "./plans";

/** One lesson's plan, or all six. Each prints on one page. */
export function LessonsScreen({ id }: { id?: string }) {
  const one = PLANS.find((plan) => plan.id === id);
  useTitle(one ? headingOf(one) : t("plans.title"));
  return (
    <Page>
      <div class="plans stack">
        <header class="plans-head stack">
          <div class="row">
            <h1>{t("plans.title")}</h1>
            <button type="button" class="button primary" onClick={() => print()}>
              {t(one ? "plans.print" : "plans.printAll")}
            </button>
          </div>
          <p>{t("plans.how")}</p>
          <nav class="row" aria-label={t("plans.title")}>
            {PLANS.map((plan) => (
              <Link
                key={plan.id}
                to={`/lessons/${plan.id}`}
                class={plan === one ? "button small sunny" : "button small"}
                aria-current={plan === one && "page"}
              >
                {headingOf(plan)}
              </Link>
            ))}
          </nav>
        </header>
        {(one ? [one] : PLANS).map((plan) => (
          <PlanPage key={plan.id} plan={plan} />
        ))}
      </div>
    </Page>
  );
}

function PlanPage({ plan }: { plan: Plan }) {
  const activity = useActivities()?.find(({ id }) => id === plan.activity);
  return (
    <article class="plan card">
      <h2>{headingOf(plan)}</h2>
      <p class="plan-aim">
        <strong>{t("plans.aim")}</strong> {wordsOf(plan, "aim")}{" "}
        {plan.standard && t("plans.standard", { standard: plan.standard })}
      </p>
      <Section step="warmUp" picture={<WarmUpBoard plan={plan} />}>
        <q>{wordsOf(plan, "warmUp")}</q>
        <p>{wordsOf(plan, "warmUp.answer")}</p>
      </Section>
      <Section step="activity" picture={activity && <ActivityPicture activity={activity} />}>
        <strong>{taskName(plan.activity)}</strong>
        <p>{wordsOf(plan, "activity")}</p>
      </Section>
      <Section step="game">
        <strong>
          {t("plans.tables", { game: wordFor("variant", plan.game.variant), size: plan.game.table_size })}
        </strong>
        <p>
          {wordsOf(plan, "game")} {t("plans.lastTurns")}
        </p>
      </Section>
      <Section step="discussion">
        {([1, 2] as const).map((number) => (
          <p key={number}>
            <q>{wordsOf(plan, `question${number}`)}</q> {wordsOf(plan, `answer${number}`)}
          </p>
        ))}
      </Section>
      <Section step="homework">
        <HomeworkList plan={plan} address={location.host} />
      </Section>
      <p class="plan-foot quiet">{t("plans.modelMade")}</p>
    </article>
  );
}

function Section({
  step,
  picture,
  children,
}: {
  step: Step;
  picture?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="plan-step">
      <div class="stack">
        <h3>{stepName(step)}</h3>
        {children}
      </div>
      {picture}
    </section>
  );
}

function WarmUpBoard({ plan: { warmUp } }: { plan: Plan }) {
  const position = useFetched(warmUp.position ?? null, () => read("/api/positions"))?.find(
    ({ id }) => id === warmUp.position,
  );
  const variant = position?.variant ?? warmUp.variant;
  return variant ? <Position variant={variant} moves={position?.moves ?? []} colour={position?.colour ?? 1} /> : null;
}

function Position({
  variant,
  moves,
  colour,
}: {
  variant: string;
  moves: { colour: number; cells: string[] }[];
  colour: number;
}) {
  const geometry = useGeometry(variant);
  if (!geometry) {
    return null;
  }
  const toPlay = t("plans.toPlay", { colour: wordFor("colour", geometry.colourName(colour)) });
  return (
    <figure class="plan-position">
      <div>
        <FlatBoard geometry={geometry} moves={moves} label={toPlay}>
          <Layer geometry={geometry}>
            <StartMarks geometry={geometry} moves={moves} own={colour} />
          </Layer>
        </FlatBoard>
      </div>
      <figcaption>{toPlay}</figcaption>
    </figure>
  );
}
