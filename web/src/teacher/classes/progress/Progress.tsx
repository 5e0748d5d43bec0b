import "./progress.css";
import { Link, useSearchParams } from "wouter-preact";
import { t } from "../../../locales/text";
import { dayOf, today } from "../../../progress/days";
import { useExerciseNames } from "../../../progress/exercises";
import { percent } from "../../../progress/TrendChart";
import { Loading } from "../../../ui/page/Page";
import { saveFile } from "../../../ui/saveFile";
import { Field, InlineForm } from "../../settings/InlineForm";
import { usePolled } from "../../usePolled";
import type { PupilView } from "../endpoints";
import { PupilName } from "../PupilName";
import { byName, type ClassProps } from "../useClass";
import { type PupilOverview, progress, reportPage } from "./endpoints";
import { Reports } from "./Reports";
import { changeInWords, concernInWords, directionOf, levelsInWords } from "./words";

type Rows = ClassProps & { rows: { pupil: PupilView; seen: PupilOverview }[] };

export function Progress(props: ClassProps) {
  const wanted = useSearchParams()[0].get("pupil");
  const pupils = byName(props.view.pupils).filter(({ id }) => wanted === "all" || wanted === id);
  return pupils.length > 0 ? <Reports key={wanted} {...props} pupils={pupils} /> : <Overview {...props} />;
}

/** In the order of their names. Nothing here ranks one child against another. */
function Overview(props: ClassProps) {
  const { pass, view } = props;
  const overview = usePolled(view.version, () => progress.ofClass(pass)).answer;
  if (!overview) {
    return <Loading />;
  }
  const rows = byName(view.pupils).flatMap((pupil) =>
    overview.pupils.filter(({ id }) => id === pupil.id).map((seen) => ({ pupil, seen })),
  );
  return (
    <>
      <MayNeedHelp {...props} rows={rows} />
      <section class="card stack">
        <div class="row spread">
          <h2>{t("report.everybody")}</h2>
          <Link to={reportPage(pass, "all")} class="button">
            {t("report.printAll")}
          </Link>
        </div>
        <Standards {...props} rows={rows} />
        <p class="quiet">{t("report.howToRead")}</p>
      </section>
      <TermCsv {...props} />
    </>
  );
}

function MayNeedHelp({ pass, rows }: Rows) {
  const exerciseName = useExerciseNames();
  const concerning = rows.filter(({ seen }) => seen.concerns.length > 0);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("report.needHelp")}</h2>
        <p class="note">{t("report.private")}</p>
      </div>
      {concerning.length === 0 ? (
        <p class="quiet">{t("report.nobody")}</p>
      ) : (
        <ul class="may-need-help">
          {concerning.map(({ pupil, seen }) => (
            <li key={pupil.id}>
              <Link to={reportPage(pass, pupil.id)}>
                <PupilName pupil={pupil} />
              </Link>
              <p>{seen.concerns.map((concern) => concernInWords(concern, exerciseName)).join(" ")}</p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Standards({ pass, rows }: Rows) {
  return (
    <div class="class-table">
      <table class="class-standards">
        <thead>
          <tr>
            {(["pupil", "placed", "since", "levelBeaten", "challenges", "activities", "attendance"] as const).map(
              (column) => (
                <th key={column} scope="col">
                  {t(`report.${column}`)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, seen: { trend, levels, challenges, activities, present, lessons } }) => (
            <tr key={pupil.id}>
              <th scope="row">
                <Link to={reportPage(pass, pupil.id)}>
                  <PupilName pupil={pupil} />
                </Link>
              </th>
              <td>{trend.now === null ? t("report.noneYet") : <Bars shares={trend.latest} now={trend.now} />}</td>
              <td data-direction={directionOf(trend.change)}>{changeInWords(trend.change)}</td>
              <td>{levelsInWords(levels)}</td>
              <td>{t("report.count", { count: challenges })}</td>
              <td>{t("report.count", { count: activities })}</td>
              <td>{t("report.outOf", { count: present, total: lessons })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Bars({ shares, now }: { shares: readonly number[]; now: number }) {
  return (
    <span class="share-bars">
      <strong>{percent(now)}</strong>
      <svg viewBox="0 0 100 30" aria-hidden="true">
        <path class="share-track" d={shares.map((_, index) => `M${10 * index} 30h8V0h-8z`).join("")} />
        <path d={shares.map((share, index) => `M${10 * index} 30h8v${-0.3 * share}h-8z`).join("")} />
      </svg>
    </span>
  );
}

function TermCsv({ pass, view }: ClassProps) {
  const began = dayOf(new Date(view.lessons[0]?.opened_at ?? Date.now()));
  async function download(typed: (field: string) => string) {
    const [from = "", to = ""] = [typed("from"), typed("to")].sort();
    saveFile(`kittycorner-progress-${from}-${to}.csv`, await progress.csv(pass, from, to));
  }
  return (
    <section class="card stack">
      <h2>{t("report.csv")}</h2>
      <p class="quiet">{t("report.csv.about")}</p>
      <InlineForm submit={t("report.csv.download")} act={download}>
        <Field label={t("report.csv.from")}>
          <input name="from" type="date" required max="2999-12-31" defaultValue={began} />
        </Field>
        <Field label={t("report.csv.to")}>
          <input name="to" type="date" required max="2999-12-31" defaultValue={today()} />
        </Field>
      </InlineForm>
    </section>
  );
}
