import type { Schemas } from "../api/types";
import { api } from "./endpoints";
import { Button, FailureNotice, Status, Time } from "./parts";
import { useAnswer } from "./useAnswer";

export function HealthPanel() {
  const health = useAnswer("", api.health);
  return (
    <section class="panel stack" aria-labelledby="health">
      <div class="row spread">
        <h2 id="health">Health</h2>
        <Button onClick={health.again}>Check again</Button>
      </div>
      <p role="status">{health.answer ? <Summary health={health.answer} /> : !health.failure && "Checking…"}</p>
      <FailureNotice failure={health.failure} />
      {health.answer && <Parts health={health.answer} />}
    </section>
  );
}

function Summary({ health }: { health: Schemas["Health"] }) {
  const down = health.parts.filter((part) => !part.up).length;
  return (
    <>
      {down === 0 ? "Everything was up" : `${down} of ${health.parts.length} down`} at{" "}
      <Time at={health.at} as="second" />
    </>
  );
}

function Parts({ health }: { health: Schemas["Health"] }) {
  return (
    <ul class="lines">
      {health.parts.map(({ name, up, without_it }) => (
        <li key={name}>
          {name}
          {up ? <Status is="up" tone="good" /> : <Status is="down" tone="bad" />}
          {!up && <small>{without_it}.</small>}
        </li>
      ))}
      <li>
        Set-aside messages
        <Status is={String(health.set_aside ?? "unknown")} tone={health.set_aside ? "bad" : undefined} />
      </li>
    </ul>
  );
}
