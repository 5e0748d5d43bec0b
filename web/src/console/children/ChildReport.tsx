import "./report.css";
import { Fragment } from "preact";
import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { Button, FailureNotice, Heading, Pending, Time } from "../parts";
import { useAnswer } from "../useAnswer";
import { useConfirmedAction } from "../useConfirmedAction";

type InRoom = Schemas["ChildInRoom"];

/** The page to print for a parent. Its title has no name, since browsers keep titles in their history. */
export function ChildReport({ ids }: { ids: string[] }) {
  const held = useAnswer("", () => api.childReport(ids));
  const report = held.answer;
  return (
    <article class="panel stack child-report">
      <Heading>What Kittycorner holds about one child</Heading>
      {report ? (
        <>
          <p>
            As of <Time at={report.made_at} as="full" />. It names no other child.
          </p>
          <Actions rooms={report.rooms} onErased={held.again} />
          {report.rooms.map((room) => (
            <Room key={room.id} room={room} />
          ))}
          <section class="stack">
            <h2>Good to know</h2>
            {report.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </section>
        </>
      ) : (
        <Pending {...held} />
      )}
    </article>
  );
}

function Actions({ rooms, onErased }: { rooms: InRoom[]; onErased(): void }) {
  const { confirm, failure, outcome } = useConfirmedAction();
  const names = [...new Set(rooms.flatMap((room) => room.names))];

  function erase() {
    const codes = [...new Set(rooms.map(({ code }) => code))].join(", ");
    const detail = `Their name and the teacher's notes on them go from ${codes} for good. Their moves stay, under a colour.`;
    const title = (
      <>
        Erase <bdi translate={false}>{names.join(" / ")}</bdi>?
      </>
    );
    return confirm({ title, detail, yes: "Erase the child" }, async () => {
      for (const { id } of rooms) {
        await api.eraseChild(id);
      }
      onErased();
    });
  }

  return (
    <div class="row not-printed">
      <Button onClick={() => print()}>Print, or save as PDF</Button>
      {names.length > 0 && <Button onClick={erase}>Erase this child…</Button>}
      <p ref={outcome} role="status" tabIndex={-1}>
        {names.length === 0 && "This child is erased. Earlier backups hold their name until you delete those."}
      </p>
      <FailureNotice failure={failure} />
    </div>
  );
}

function Room({ room }: { room: InRoom }) {
  return (
    <section class="stack">
      <h2>
        Room <span translate={false}>{room.code}</span>
        {room.school && " at "}
        <bdi>{room.school}</bdi>
      </h2>
      <dl class="facts">
        {room.facts.map(({ label, value }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </Fragment>
        ))}
        <dt>Room opened</dt>
        <dd>
          <Time at={room.opened_at} />
        </dd>
        <dt>Room closed</dt>
        <dd>{room.closed_at ? <Time at={room.closed_at} /> : "Not yet"}</dd>
      </dl>
      <Moments moments={room.moments} />
      {room.games.map((game) => (
        <div key={game.title} class="game">
          <h3>
            {game.title}. {game.outcome}
          </h3>
          <Moments moments={game.moments} />
        </div>
      ))}
    </section>
  );
}

function Moments({ moments }: { moments: Schemas["Moment"][] }) {
  return (
    <ol class="moments">
      {moments.map(({ at, what }) => (
        <li key={at + what}>
          <Time at={at} /> <span>{what}</span>
        </li>
      ))}
    </ol>
  );
}
