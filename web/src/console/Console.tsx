import { GlassSheen } from "../board/pieces/Piece";
import { ConfirmDialog } from "../ui/dialogs/ConfirmDialog";
import { useAction } from "../ui/useAction";
import { Entry } from "./Entry";
import { api } from "./endpoints";
import { consoleLocation, linkTo } from "./location";
import { Overview } from "./Overview";
import { Button, FailureNotice, Pending } from "./parts";
import { RoomDetails } from "./RoomDetails";
import { ReplayView } from "./replay/ReplayView";
import { Search } from "./Search";
import { entryChanges, useAnswer } from "./useAnswer";

export function Console() {
  const entry = useAnswer(String(entryChanges.value), api.entry);
  const operator = entry.answer?.operator;
  return (
    <>
      <header class="console-bar">
        <a class="console-name" href={linkTo({})}>
          Kittycorner console
        </a>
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

function View() {
  const { table, room } = consoleLocation.value;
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
