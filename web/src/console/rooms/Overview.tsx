import { api } from "../endpoints";
import { HealthPanel } from "../HealthPanel";
import { type ConsoleLocation, consoleLocation, linkTo } from "../location";
import { DataTable, Heading, Pending, Status, Time } from "../parts";
import { bySchoolName, School } from "../schools";
import { useAnswer } from "../useAnswer";
import { DateFilter, startOfDay } from "./DateFilter";

export function Overview() {
  const { school, from, to, after } = consoleLocation.value;
  const filter = { school, from, to };
  const title = school === undefined ? "All rooms" : school ? `Rooms at ${school}` : "Rooms with no school";
  return (
    <div class="overview">
      <section class="panel stack">
        <Heading>{after ? `${title}: older` : title}</Heading>
        <DateFilter key={linkTo({ from, to })} filter={filter} />
        <Rooms key={linkTo({ ...filter, after })} filter={filter} after={after} />
      </section>
      <div class="stack">
        <HealthPanel />
        <Schools filter={filter} />
      </div>
    </div>
  );
}

function Schools({ filter }: { filter: ConsoleLocation }) {
  const chosen = filter.school;
  const listed = useAnswer(chosen ?? "", api.schools);
  return (
    <nav class="panel stack" aria-labelledby="schools">
      <h2 id="schools">Schools</h2>
      {listed.answer ? (
        <ul class="lines">
          <li>
            <a href={linkTo({ ...filter, school: undefined })} aria-current={chosen === undefined && "page"}>
              All schools
            </a>
          </li>
          {[...listed.answer.schools]
            .sort((one, other) => bySchoolName(one.name, other.name))
            .map(({ name, rooms, open_rooms }) => (
              <li key={name}>
                <a href={linkTo({ ...filter, school: name ?? "" })} aria-current={chosen === (name ?? "") && "page"}>
                  <School name={name} />
                </a>
                <span class="quiet">
                  {open_rooms} open of {rooms}
                </span>
              </li>
            ))}
        </ul>
      ) : (
        <Pending {...listed} />
      )}
    </nav>
  );
}

function Rooms({ filter, after }: { filter: ConsoleLocation; after?: string }) {
  const { school, from, to } = filter;
  const page = useAnswer("", () => api.rooms({ school, since: startOfDay(from), before: startOfDay(to, 1), after }));
  if (!page.answer) {
    return <Pending {...page} />;
  }
  const { rooms, next } = page.answer;
  if (rooms.length === 0) {
    return <p>{from || to ? "No stored room was opened on those days." : "No rooms are stored here."}</p>;
  }
  return (
    <>
      <DataTable label="Rooms" columns={["Code", "School", "Opened", "Status"]}>
        {rooms.map((room) => (
          <tr key={room.code}>
            <th scope="row">
              <a href={linkTo({ room: room.code })} translate={false}>
                {room.code}
              </a>
            </th>
            <td>
              <School name={room.school} />
            </td>
            <td>
              <Time at={room.opened_at} />
            </td>
            <td>{room.closed ? <Status is="closed" /> : <Status is="open" tone="good" />}</td>
          </tr>
        ))}
      </DataTable>
      <nav class="row" aria-label="Pages">
        {after && (
          <a class="button small" href={linkTo(filter)}>
            Newest rooms
          </a>
        )}
        {next && (
          <a class="button small" href={linkTo({ ...filter, after: next })}>
            Older rooms
          </a>
        )}
      </nav>
    </>
  );
}
