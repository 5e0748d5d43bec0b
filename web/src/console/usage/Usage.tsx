import "./usage.css";
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { consoleLocation, linkTo } from "../location";
import { DataTable, Heading, Pending } from "../parts";
import { bySchoolName, School } from "../schools";
import { useAnswer } from "../useAnswer";
import { type Totals, totalsBy, weekName, weeksBetween } from "./totals";
import { WeeklyChart } from "./WeeklyChart";

type Row = Schemas["SchoolWeek"];

const MEASURES = [
  ["lessons", "Lessons"],
  ["children", "Attendances"],
  ["games", "Games"],
] as const;

export function Usage() {
  const usage = useAnswer("", api.usage);
  const { school } = consoleLocation.value;
  const rows = usage.answer?.rows;
  const chosen = rows?.filter((row) => school === undefined || school === (row.school ?? ""));
  const byWeek = totalsBy(chosen ?? [], ({ week }) => week);
  const latest = rows?.[rows.length - 1]?.week;
  return (
    <>
      <section class="panel stack">
        <div class="row spread">
          <Heading>{school === undefined ? "Usage" : school ? `Usage at ${school}` : "Usage with no school"}</Heading>
          <a class="button small" href="/api/console/usage.csv" download>
            Download CSV of every school
          </a>
        </div>
        <p>A lesson is a room in which a child moved. Each child whom it seated is one attendance.</p>
        {!rows && <Pending {...usage} />}
        {rows?.length === 0 && <p>No round has ended yet.</p>}
        {latest && <Charts weeks={weeksBetween(rows[0]?.week ?? latest, latest, byWeek)} />}
      </section>
      {latest && (
        <div class="usage-columns">
          <TotalsTable title="By week" of="Week of" totals={[...byWeek].reverse()} name={weekName} />
          <Schools rows={rows} chosen={school} />
        </div>
      )}
    </>
  );
}

function Charts({ weeks }: { weeks: Totals }) {
  return (
    <div class="usage-columns">
      {MEASURES.map(([measure, title]) => (
        <WeeklyChart key={measure} title={title} weeks={weeks} measure={measure} />
      ))}
    </div>
  );
}

function Schools({ rows, chosen }: { rows: Row[]; chosen?: string }) {
  const totals = totalsBy(rows, (row) => row.school ?? "").sort(([one], [other]) => bySchoolName(one, other));
  const link = (school: string) => (
    <a href={linkTo({ view: "usage", school })} aria-current={school === chosen && "page"}>
      <School name={school} />
    </a>
  );
  return (
    <TotalsTable title="By school, all time" of="School" totals={totals} name={link}>
      {chosen !== undefined && <a href={linkTo({ view: "usage" })}>All schools</a>}
    </TotalsTable>
  );
}

interface TotalsProps {
  title: string;
  of: string;
  totals: Totals;
  name(key: string): ComponentChildren;
  children?: ComponentChildren;
}

function TotalsTable({ title, of, totals, name, children }: TotalsProps) {
  return (
    <section class="panel stack usage-totals">
      <div class="row spread">
        <h2>{title}</h2>
        {children}
      </div>
      <DataTable label={title} columns={[of, ...MEASURES.map(([, heading]) => heading)]}>
        {totals.map(([key, counts]) => (
          <tr key={key}>
            <th scope="row">{name(key)}</th>
            {MEASURES.map(([measure]) => (
              <td key={measure}>{counts[measure].toLocaleString("en")}</td>
            ))}
          </tr>
        ))}
      </DataTable>
    </section>
  );
}
