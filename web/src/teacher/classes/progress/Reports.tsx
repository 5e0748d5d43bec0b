import { Link } from "wouter-preact";
import { useFetched } from "../../../api/useFetched";
import { listed, t } from "../../../locales/text";
import { Awards } from "../../../progress/Awards";
import { noonOf, today } from "../../../progress/days";
import { solvedIn, useExerciseNames } from "../../../progress/exercises";
import { percent, TrendChart } from "../../../progress/TrendChart";
import { useTicks } from "../../../solo/useTicks";
import { Loading } from "../../../ui/page/Page";
import type { PupilView } from "../endpoints";
import { PupilName } from "../PupilName";
import type { ClassProps } from "../useClass";
import { type ProgressReport, progress } from "./endpoints";
import { changeInWords, levelsInWords } from "./words";

// So that a year still fits on one sheet.
const MOST_HOMEWORK = 6;
const MOST_NAMED = 3;
const MOST_ABSENCES = 12;
/** A whole class's reports are read again only about once a minute. */
const TICKS_FOR_MANY = 15;

/** A page for each pupil, fit to send home: it names no classmate, and has no note of who may need help. */
export function Reports({ pass, view, pupils }: ClassProps & { pupils: PupilView[] }) {
  const ticks = Math.floor(useTicks() / (pupils.length > 1 ? TICKS_FOR_MANY : 1));
  const reports = useFetched(`${view.version} ${ticks}`, async () => {
    const read = new Map<string, ProgressReport>();
    for (const { id } of pupils) {
      read.set(id, await progress.ofPupil(pass, id));
    }
    return read;
  });
  return (
    <>
      <div class="reports-bar row spread">
        <Link to={`/class/${pass.code}/progress`} class="button">
          {t("report.back")}
        </Link>
        <button type="button" class="button primary" disabled={!reports} onClick={() => print()}>
          {t("report.print")}
        </button>
      </div>
      {!reports && <Loading />}
      {pupils.map((pupil) => {
        const report = reports?.get(pupil.id);
        return report && <Report key={pupil.id} pupil={pupil} ofClass={view.name} report={report} />;
      })}
    </>
  );
}

function Report({ pupil, ofClass, report }: { pupil: PupilView; ofClass: string; report: ProgressReport }) {
  const { trend, attendance, games, awards, homework } = report;
  const missed = attendance.filter(({ present }) => !present).map(({ at }) => t("trend.day", { at: Date.parse(at) }));
  const figures = {
    placed: trend.now === null ? t("report.noneYet") : percent(trend.now),
    since: changeInWords(trend.change),
    levelBeaten: levelsInWords(report.levels),
    challenges: t("report.count", { count: report.challenges }),
    activities: t("report.count", { count: report.activities }),
    attendance: t("report.outOf", { count: attendance.length - missed.length, total: attendance.length }),
  };
  return (
    <article class="pupil-report card stack">
      <header class="row spread">
        <h2>
          <PupilName pupil={pupil} />
        </h2>
        <p class="quiet">
          <bdi translate={false}>{ofClass}</bdi> · {t("report.made", { at: Date.now() })}
        </p>
      </header>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{t(`report.${name as keyof typeof figures}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {missed.length > 0 && (
        <p>
          {t("report.missed", {
            days: listed(missed.slice(-MOST_ABSENCES)),
            more: Math.max(0, missed.length - MOST_ABSENCES),
          })}
        </p>
      )}
      <h3>{t("class.games", { count: games.length })}</h3>
      {games.length > 0 && <TrendChart games={games} />}
      {homework.length > 0 && <HomeworkDone homework={homework} />}
      {awards.length > 0 && (
        <>
          <h3>{t("report.awards")}</h3>
          <Awards earned={awards} />
        </>
      )}
    </article>
  );
}

function HomeworkDone({ homework }: Pick<ProgressReport, "homework">) {
  const nameOf = useExerciseNames();
  const finished = homework.filter(({ marks }) => solvedIn(marks) === marks.length);
  const counted = homework.filter((one) => one.due < today() || finished.includes(one));
  return (
    <>
      <h3>
        {counted.length > 0
          ? t("report.homework", { count: finished.length, total: counted.length })
          : t("class.tab.homework")}
      </h3>
      <ul class="report-homework">
        {homework.slice(-MOST_HOMEWORK).map(({ id, due, exercises, marks }) => (
          <li key={id}>
            <span>{t("trend.day", { at: noonOf(due) })}</span>
            <span>
              {listed(exercises.slice(0, MOST_NAMED).map(nameOf))}
              {exercises.length > MOST_NAMED && "…"}
            </span>
            <strong>{t("homework.tally", { count: solvedIn(marks), total: marks.length })}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}
