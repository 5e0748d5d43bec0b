import "./report.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { Button, FailureNotice, Heading, Pending, Time } from "../parts";
import { useAnswer } from "../useAnswer";
import { useConfirmedAction } from "../useConfirmedAction";

type InRoom = Schemas["ChildInRoom"];
type Report = Schemas["ChildReport"];

/** The page to print for a parent. Its title has no name, since browsers keep titles in their history. */
export function ChildReport({ ids }: { ids: string[] }) {
  const held = useAnswer("", () => api.childReport(ids));
  // A pupil who is erased can't be looked up again.
  const [isGone, setGone] = useState(false);
  const report = isGone && held.answer ? { ...held.answer, pupils: [], rooms: [] } : held.answer;
  return (
    <article class="panel stack child-report">
      <Heading>What Kittycorner holds about one child</Heading>
      {report ? (
        <>
          <p>
            As of <Time at={report.made_at} as="full" />. It names no other child.
          </p>
          <Actions report={report} onErased={report.pupils.length > 0 ? () => setGone(true) : held.again} />
          {report.pupils.map(({ id, class_name, facts, progress }) => (
            <section key={id} class="stack">
              <h2>
                Class <bdi translate={false}>{class_name}</bdi>
              </h2>
              <dl class="facts">
                <Facts facts={facts} />
              </dl>
              <Moments moments={progress} />
            </section>
          ))}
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

function Actions({ report: { pupils, rooms }, onErased }: { report: Report; onErased(): void }) {
  const { confirm, failure, outcome } = useConfirmedAction();
  const names = [
    ...new Set([...pupils.map(({ name }) => name || "this pupil"), ...rooms.flatMap((room) => room.names)]),
  ];

  function erase() {
    const codes = [...new Set([...pupils.map(({ class_name }) => class_name), ...rooms.map(({ code }) => code)])].join(
      ", ",
    );
    const what = pupils.length > 0 ? "name, card, progress" : "name";
    const detail = `Their ${what} and the teacher's notes on them go from ${codes} for good. Their moves stay, under a colour.`;
    const title = (
      <>
        Erase <bdi translate={false}>{names.join(" / ")}</bdi>?
      </>
    );
    return confirm({ title, detail, yes: "Erase the child" }, async () => {
      for (const { id } of [...pupils, ...rooms]) {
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
        <Facts facts={room.facts} />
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

function Facts({ facts }: { facts: Schemas["Fact"][] }) {
  return (
    <>
      {facts.map(({ label, value }) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
        </Fragment>
      ))}
    </>
  );
}

function Moments({ moments }: { moments: Schemas["ReportLine"][] }) {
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
