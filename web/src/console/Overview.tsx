import type { Schemas } from "../api/types";
import { api } from "./endpoints";
import { HealthPanel } from "./HealthPanel";
import { consoleLocation, linkTo } from "./location";
import { DataTable, Heading, Pending, Status, Time } from "./parts";
import { useAnswer } from "./useAnswer";

const NO_SCHOOL = "No school";

export function Overview() {
  const { school, after } = consoleLocation.value;
  const title = school === undefined ? "All rooms" : school ? `Rooms at ${school}` : "Rooms with no school";
  return (
    <div class="overview">
      <section class="panel stack">
        <Heading>{after ? `${title}: older` : title}</Heading>
        <Rooms key={linkTo({ school, after })} school={school} after={after} />
      </section>
      <div class="stack">
        <HealthPanel />
        <Schools chosen={school} />
      </div>
    </div>
  );
}

function Schools({ chosen }: { chosen?: string }) {
  const listed = useAnswer(chosen ?? "", api.schools);
  return (
    <nav class="panel stack" aria-labelledby="schools">
      <h2 id="schools">Schools</h2>
      {listed.answer ? (
        <ul class="lines">
          <li>
            <a href={linkTo({})} aria-current={chosen === undefined && "page"}>
              All schools
            </a>
          </li>
          {[...listed.answer.schools].sort(byName).map(({ name, rooms, open_rooms }) => (
            <li key={name}>
              <a href={linkTo({ school: name ?? "" })} aria-current={chosen === (name ?? "") && "page"}>
                <bdi>{name ?? NO_SCHOOL}</bdi>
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

function byName(one: Schemas["ListedSchool"], other: Schemas["ListedSchool"]): number {
  if (one.name === null || other.name === null) {
    return one.name === null ? 1 : -1;
  }
  return one.name.localeCompare(other.name, "en", { numeric: true });
}

function Rooms({ school, after }: { school?: string; after?: string }) {
  const page = useAnswer("", () => api.rooms(school, after));
  if (!page.answer) {
    return <Pending {...page} />;
  }
  const { rooms, next } = page.answer;
  if (rooms.length === 0) {
    return <p>No rooms are stored here.</p>;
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
              <bdi>{room.school ?? NO_SCHOOL}</bdi>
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
          <a class="button small" href={linkTo({ school })}>
            Newest rooms
          </a>
        )}
        {next && (
          <a class="button small" href={linkTo({ school, after: next })}>
            Older rooms
          </a>
        )}
      </nav>
    </>
  );
}
