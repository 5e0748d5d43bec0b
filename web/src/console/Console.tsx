import { GlassSheen } from "../board/pieces/Piece";
import { ConfirmDialog } from "../ui/dialogs/ConfirmDialog";
import { useAction } from "../ui/useAction";
import { AuditTrail } from "./audit/AuditTrail";
import { ChildReport } from "./children/ChildReport";
import { FindChild } from "./children/FindChild";
import { Entry } from "./Entry";
import { api } from "./endpoints";
import { consoleLocation, linkTo } from "./location";
import { Button, FailureNotice, Pending } from "./parts";
import { ReplayView } from "./replay/ReplayView";
import { Overview } from "./rooms/Overview";
import { RoomDetails } from "./rooms/RoomDetails";
import { Search } from "./Search";
import { Usage } from "./usage/Usage";
import { entryChanges, useAnswer } from "./useAnswer";

const SECTIONS = [
  [undefined, "Rooms"],
  ["parent", "Parent's request"],
  ["usage", "Usage"],
  ["audit", "Audit trail"],
] as const;

export function Console() {
  const entry = useAnswer(String(entryChanges.value), api.entry);
  const operator = entry.answer?.operator;
  return (
    <>
      <header class="console-bar">
        <a class="console-name" href={linkTo({})}>
          Kittycorner console
        </a>
        {operator && <Sections />}
        {operator && <Search key={linkTo(consoleLocation.value)} />}
        {operator && <Account name={operator} />}
      </header>
      <main class="stack">
        {operator ? <View /> : entry.answer ? <Entry ways={entry.answer} /> : <Pending {...entry} />}
      </main>
      <ConfirmDialog />
      <GlassSheen />
    </>
  );
}

function Sections() {
  return (
    <nav class="row" aria-label="Sections">
      {SECTIONS.map(([view, name]) => (
        <a key={name} href={linkTo({ view })} aria-current={view === consoleLocation.value.view}>
          {name}
        </a>
      ))}
    </nav>
  );
}

function View() {
  const { view, table, room, child, about, before } = consoleLocation.value;
  if (view === "parent") {
    return child ? <ChildReport key={child} ids={child.split(" ")} /> : <FindChild />;
  }
  if (view === "usage") {
    return <Usage />;
  }
  if (view === "audit") {
    return <AuditTrail key={linkTo({ about, before })} about={about} before={before} />;
  }
  if (table) {
    return <ReplayView key={table} id={table} />;
  }
  return room ? <RoomDetails key={room} code={room} /> : <Overview />;
}

function Account({ name }: { name: string }) {
  const leaving = useAction();
  async function leave() {
    await api.leave();
    entryChanges.value++;
  }
  return (
    <div class="row">
      <bdi>{name}</bdi>
      <Button onClick={() => leaving.run(leave)}>Sign out</Button>
      <FailureNotice failure={leaving.failure} />
    </div>
  );
}
