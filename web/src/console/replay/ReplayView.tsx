import "./replay.css";
import type { Schemas } from "../../api/types";
import { api } from "../endpoints";
import { linkTo } from "../location";
import { Button, Heading, Pending, Time } from "../parts";
import { useAnswer } from "../useAnswer";
import { EventList } from "./EventList";
import { ReplayBoard } from "./ReplayBoard";
import { useStep } from "./useStep";

export function ReplayView({ id }: { id: string }) {
  const loaded = useAnswer(id, () => api.replay(id));
  const replay = loaded.answer;
  const [room = id] = id.split("-");
  return (
    <>
      <div class="row">
        <Heading>{`Table ${id}`}</Heading>
        <a href={linkTo({ room })}>Room {room}</a>
        {replay && !replay.finished && <Button onClick={loaded.again}>Load newer events</Button>}
      </div>
      {replay ? <Player replay={replay} /> : <Pending {...loaded} />}
    </>
  );
}

function Player({ replay }: { replay: Schemas["Replay"] }) {
  const count = replay.steps.length;
  const [index, goTo] = useStep(replay.id, count);
  const step = replay.steps[index];
  if (!step) {
    return null;
  }
  return (
    <div class="replay">
      <section class="panel stack" aria-label="Board">
        <ReplayBoard replay={replay} step={step} />
      </section>
      <section class="panel replay-story" aria-label="Events">
        <label for="slider">
          Event {index + 1} of {count} <span class="quiet">(the ← and → keys step)</span>
        </label>
        <div class="replay-controls">
          <Button onClick={() => goTo(index - 1)}>Previous</Button>
          <input
            id="slider"
            type="range"
            min={1}
            max={count}
            value={index + 1}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
          />
          <Button onClick={() => goTo(index + 1)}>Next</Button>
        </div>
        <StepFacts step={step} />
        <EventList steps={replay.steps} current={index} onChoose={goTo} />
      </section>
    </div>
  );
}

function StepFacts({ step }: { step: Schemas["ReplayStep"] }) {
  return (
    <div class="replay-step" role="status">
      <dl class="facts">
        <dt>Who</dt>
        <dd>{step.who}</dd>
        <dt>What</dt>
        <dd>{step.what}</dd>
        <dt>When</dt>
        <dd>
          <Time at={step.at} as="full" /> <span class="quiet">(log entry {step.version})</span>
        </dd>
        {step.why && <dt>Why</dt>}
        {step.why && <dd>{step.why}</dd>}
      </dl>
    </div>
  );
}
