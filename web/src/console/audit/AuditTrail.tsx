import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { linkTo } from "../location";
import { DataTable, Heading, Pending, Time } from "../parts";
import { useAnswer } from "../useAnswer";

export function AuditTrail({ about, before }: { about?: string; before?: string }) {
  const page = useAnswer("", () => api.audit(about, before));
  const next = page.answer?.next;
  return (
    <section class="panel stack">
      <Heading>{`Audit trail${about ? ` of ${about}` : ""}${before ? ": older" : ""}`}</Heading>
      {page.answer ? <Entries entries={page.answer.entries} /> : <Pending {...page} />}
      <nav class="row" aria-label="Pages">
        {before && (
          <a class="button small" href={linkTo({ view: "audit", about })}>
            Newest entries
          </a>
        )}
        {next && (
          <a class="button small" href={linkTo({ view: "audit", about, before: next })}>
            Older entries
          </a>
        )}
      </nav>
    </section>
  );
}

function Entries({ entries }: { entries: Schemas["AuditEntry"][] }) {
  if (entries.length === 0) {
    return <p>Nothing is recorded.</p>;
  }
  return (
    <DataTable label="Audit trail" columns={["When", "Who", "Did", "To"]}>
      {entries.map(({ at, operator, channel, action, school, about }) => (
        <tr key={at + operator}>
          <td>
            <Time at={at} />
          </td>
          <td class="breakable">
            <bdi translate={false}>{operator}</bdi> <span class="quiet">({channel})</span>
          </td>
          <td>{action}</td>
          <td class="breakable">
            {about.map((id) => (
              <span key={id}>
                <a href={linkTo({ view: "audit", about: id })} translate={false}>
                  {id}
                </a>{" "}
              </span>
            ))}
            <bdi class="quiet">{school}</bdi>
          </td>
        </tr>
      ))}
    </DataTable>
  );
}
